import { lowerAscii, plainText } from '../../core/text.ts';
import type { LocalSession } from '../../session/local-session.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { hintText, reviewText } from './advice.ts';
import { exportText, helpText, rulesText } from './text.ts';

/** With this many columns, `q` is one of them, and so does not mean quit. */
const COLUMN_Q = 17;

/** What a prompt led to, once `help` and a refused `undo` have been dealt with. */
type Reply = { readonly kind: 'quit' | 'undone' } | { readonly kind: 'text'; readonly text: string };

/** Asks questions, and handles the commands that may be typed at any of them. */
export class Prompter {
  private readonly session: LocalSession;
  private readonly terminal: Terminal;
  /** A line that was typed in place of OK. It counts as OK, and then as the answer to the next prompt. */
  private typedAhead: string | undefined;

  constructor(session: LocalSession, terminal: Terminal) {
    this.session = session;
    this.terminal = terminal;
  }

  /** A line that `isAnswer` accepts is never a command, so a game may have a move called `hint`. */
  async ask(prompt: string, isAnswer?: (word: string) => boolean): Promise<Reply> {
    for (;;) {
      const text = this.typedAhead ?? (await this.terminal.ask(prompt));
      this.typedAhead = undefined;
      if (text === undefined) return { kind: 'quit' };
      const word = lowerAscii(text);
      if (isAnswer?.(word)) return { kind: 'text', text };
      if (this.meansQuit(word)) return { kind: 'quit' };
      if (word === 'undo') {
        if (this.undo()) return { kind: 'undone' };
        continue;
      }
      const information = this.informationFor(word);
      if (information === undefined) return { kind: 'text', text };
      this.terminal.say(information);
    }
  }

  /** Waits for Enter. */
  async pause(prompt: string): Promise<'ok' | 'quit' | 'undone'> {
    const reply = await this.ask(prompt);
    if (reply.kind !== 'text') return reply.kind;
    if (!['', 'ok'].includes(lowerAscii(reply.text))) this.typedAhead = reply.text;
    return 'ok';
  }

  async confirm(question: string): Promise<'yes' | 'no' | 'undone'> {
    for (;;) {
      const reply = await this.ask(`${question} [Y/n]`);
      if (reply.kind !== 'text') return reply.kind === 'quit' ? 'no' : 'undone';
      if (/^(y|yes|)$/i.test(reply.text)) return 'yes';
      if (/^no?$/i.test(reply.text)) return 'no';
      this.terminal.printError('Type yes or no.');
    }
  }

  /** The answer to a command that changes nothing, if the word is one. */
  private informationFor(word: string): string | undefined {
    const { match, view } = this.session;
    if (word === 'help' || word === '?') return helpText(view);
    if (word === 'hint') return view.legalMoves.length > 0 ? hintText(match) : 'There is no move to make.';
    if (word === 'rules' && view.game.guide) return rulesText(match);
    if (word === 'review') return reviewText(match);
    return word === 'export' && view.game.exchange ? exportText(match) : undefined;
  }

  private undo(): boolean {
    // As a spectator sees them, since the other player may be watching.
    const { history } = this.session.match;
    const undone = this.session.send({ type: 'takeback' });
    const firstUndone = history[this.session.view.history.length];
    if (undone.ok) this.terminal.say(`Took back ${plainText(firstUndone?.label ?? 'the result')}.`);
    else this.terminal.printError(undone.error.message);
    return undone.ok;
  }

  private meansQuit(word: string): boolean {
    const { status, scene } = this.session.view;
    const hasColumnQ = status.kind === 'turn' && !scene.board?.cells && (scene.board?.columns ?? 0) >= COLUMN_Q;
    return word === 'quit' || word === 'exit' || (word === 'q' && !hasColumnQ);
  }
}
