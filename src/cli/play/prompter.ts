import { lowerAscii, plainText } from '../../core/text.ts';
import type { Series } from '../../match/series.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { hintText, reviewText } from './advice.ts';
import type { Screen } from './screen.ts';
import { exportText, helpText } from './words.ts';

/** What a prompt led to, once `help` and a refused `undo` have been dealt with. */
export type Reply = { readonly kind: 'quit' | 'undone' } | { readonly kind: 'text'; readonly text: string };

/** Asks questions, and obeys the commands that may be typed at any of them. */
export class Prompter {
  private readonly series: Series;
  private readonly terminal: Terminal;
  private readonly screen: Screen;
  /** A line typed in place of OK, which acknowledges and then answers the next prompt. */
  private typedAhead: string | undefined;

  constructor(series: Series, terminal: Terminal, screen: Screen) {
    this.series = series;
    this.terminal = terminal;
    this.screen = screen;
  }

  /** A line that `isAnswer` accepts is never a command, so a game may have a move called `hint`. */
  async ask(prompt: string, isAnswer?: (word: string) => boolean): Promise<Reply> {
    const { terminal, screen } = this;
    for (;;) {
      const { match } = this.series;
      const text = this.typedAhead ?? (await terminal.ask(prompt));
      this.typedAhead = undefined;
      if (text === undefined) return { kind: 'quit' };
      const word = lowerAscii(text);
      if (isAnswer?.(word)) return { kind: 'text', text };
      if (word === 'quit' || word === 'exit' || (word === 'q' && !this.hasColumnQ())) return { kind: 'quit' };
      if (word === 'help' || word === '?') terminal.say(helpText(match, screen.isMovers));
      else if (word === 'hint') terminal.say(screen.isMovers ? hintText(match) : 'There is no move to make.');
      else if (word === 'review') terminal.say(reviewText(match));
      else if (word === 'export' && match.game.exchange) terminal.say(exportText(match));
      else if (word !== 'undo') return { kind: 'text', text };
      else if (this.undo()) return { kind: 'undone' };
    }
  }

  async pause(prompt: string): Promise<Reply['kind']> {
    const reply = await this.ask(prompt);
    if (reply.kind === 'text' && !['', 'ok'].includes(lowerAscii(reply.text))) this.typedAhead = reply.text;
    return reply.kind;
  }

  async confirm(question: string): Promise<'yes' | 'no' | 'undone'> {
    for (;;) {
      const reply = await this.ask(`${question} [Y/n]`);
      if (reply.kind !== 'text') return reply.kind === 'quit' ? 'no' : 'undone';
      if (/^(y|yes|)$/i.test(reply.text)) return 'yes';
      if (/^no?$/i.test(reply.text)) return 'no';
      this.terminal.complain('Type yes or no.');
    }
  }

  private undo(): boolean {
    const undone = this.series.match.undo();
    if (undone.ok) this.terminal.say(`Took back ${plainText(undone.value?.label ?? 'the result')}.`);
    else this.terminal.complain(undone.error.message);
    return undone.ok;
  }

  private hasColumnQ(): boolean {
    return this.series.match.status.kind === 'turn' && (this.screen.scene.board?.columns ?? 0) > 16;
  }
}
