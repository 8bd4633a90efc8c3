import type { Outcome } from '../../core/game.ts';
import type { Random } from '../../core/random.ts';
import type { Problem } from '../../core/result.ts';
import { fillNames, type Scene } from '../../core/scene.ts';
import { type BySeat, opponent, SEATS, type Seat } from '../../core/seat.ts';
import type { Viewer } from '../../core/secrets.ts';
import { lowerAscii, plainText } from '../../core/text.ts';
import type { Match } from '../../match/match.ts';
import { defaultName } from '../../match/names.ts';
import type { Series } from '../../match/series.ts';
import { describeMatch } from '../../view/match-text.ts';
import { outcomeSentence, turnSentence, VERSUS } from '../../view/sentences.ts';
import type { Player } from '../players/player.ts';
import { takeTurn } from '../players/take-turn.ts';
import { drawScene } from '../terminal/draw.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { hintText, reviewText } from './advice.ts';
import { ARRANGING_HELP, Arrangement } from './arrangement.ts';
import type { SaveFile } from './save-file.ts';
import { exportText, helpText, isPlayedOnBoard, listMoves, scoreLine, sideNote } from './words.ts';

/** What a prompt led to, once `help` and a refused `undo` have been dealt with. */
type Reply = { readonly kind: 'quit' | 'undone' } | { readonly kind: 'text'; readonly text: string };

/** Match after match at one terminal, between people or bots. */
export class Session {
  hasUnsavedMoves = false;
  /** Why a bot could not go on. */
  botFailure: string | undefined;
  private readonly bots: BySeat<Player | undefined>;
  private readonly series: Series;
  private readonly terminal: Terminal;
  private readonly file: SaveFile | undefined;
  /** A line typed in place of OK, which acknowledges and then answers the next prompt. */
  private typedAhead: string | undefined;
  private readonly random: Random;
  /** Where two people share a game with secrets, the one who has the terminal. */
  private seated: Viewer = null;

  constructor(
    series: Series,
    terminal: Terminal,
    file: SaveFile | undefined,
    bots: BySeat<Player | undefined>,
    random: Random,
  ) {
    this.random = random;
    this.bots = bots;
    this.series = series;
    this.terminal = terminal;
    this.file = file;
  }

  /** Shows the empty table, offers a game and asks for the missing names. `false` means that the players left. */
  async offerGame(unnamed: readonly Seat[]): Promise<boolean> {
    const { title, summary = '' } = this.match.game;
    this.terminal.say(`${title}. ${summary}`.trimEnd());
    this.draw();
    if ((await this.confirm('Start a new game?')) !== 'yes') return false;
    for (const seat of unnamed) if (!(await this.askName(seat))) return false;
    return true;
  }

  /** Plays until the players leave. */
  async play(): Promise<void> {
    this.terminal.say(`\n${this.named(VERSUS)}\nType a move, or undo, hint, help or quit.`);
    if (this.match.notice) this.terminal.complain(plainText(this.match.notice));
    for (let staying = true; staying; ) {
      this.save();
      const { status, damage } = this.match;
      if (status.kind === 'turn' && !damage) staying = await this.playTurn(status.seat);
      else staying = await this.offerAnother(status.kind === 'over' ? status : undefined);
    }
    this.save();
  }

  private get match(): Match {
    return this.series.match;
  }

  private named(sentence: string): string {
    return plainText(fillNames(sentence, this.match.names));
  }

  private get people(): Seat[] {
    return SEATS.filter((seat) => !this.bots[seat]);
  }

  private get viewer(): Viewer {
    const [person = null, another] = this.people;
    return another === undefined ? person : this.seated;
  }

  private get scene(): Scene {
    return this.match.seenBy(this.viewer).scene;
  }

  private draw(scene: Scene = this.scene): void {
    this.terminal.say(drawScene(scene, this.match.names, this.terminal.colour));
  }

  /** A failed save does not end the game: the next move tries again. */
  private save(): void {
    const saved = this.file?.write(this.series.serialize());
    this.hasUnsavedMoves = saved?.ok === false;
    if (saved?.ok === false) this.terminal.complain(plainText(saved.error.message));
  }

  private async askName(seat: Seat): Promise<boolean> {
    for (;;) {
      const name = await this.terminal.ask(`${defaultName(seat)}'s name${sideNote(this.match, seat)}:`);
      if (name === undefined || lowerAscii(name) === 'quit') return false;
      const joined = this.match.join(seat, name);
      if (joined.ok) return true;
      this.terminal.complain(joined.error.message);
    }
  }

  private async playTurn(seat: Seat): Promise<boolean> {
    const bot = this.bots[seat];
    if (bot) return this.playBotTurn(bot, seat);
    const { rules, state, drawClaim } = this.match;
    if (rules.secrets && this.viewer !== seat) return this.handOver(seat);
    if (rules.setup?.isDue(state, seat))
      return this.arrange(new Arrangement(this.match, rules.setup, seat, this.random), seat);
    const { scene } = this;
    this.draw();
    if (!scene.board || !isPlayedOnBoard(this.match, scene.board)) this.terminal.say(listMoves(this.match));
    if (scene.note) this.terminal.say(this.named(scene.note));
    if (drawClaim) this.terminal.say(`Type draw to claim a draw by ${drawClaim}.`);
    for (;;) {
      const reply = await this.ask(`${this.named(turnSentence(seat))}${sideNote(this.match, seat)}:`);
      if (reply.kind !== 'text') return reply.kind === 'undone';
      if (lowerAscii(reply.text) === 'resign') return this.match.resign(seat).ok;
      if (lowerAscii(reply.text) === 'draw') return this.match.claimDraw().ok || this.offerDraw(seat);
      const played = this.match.play(reply.text);
      if (played.ok) return this.acknowledge();
      this.terminal.complain(plainText(played.error.message));
    }
  }

  /** Hides the board, and says only what both may know, until the other player has the terminal. */
  private async handOver(seat: Seat): Promise<boolean> {
    if (this.seated !== null) this.terminal.clear();
    this.seated = null;
    const last = this.match.history.at(-1);
    if (last)
      this.terminal.say(`\nLast move: ${plainText(last.label)}. ${this.named(this.scene.note ?? '')}`.trimEnd());
    const reply = await this.pause(this.named(`Hand over to {${seat}}, who then presses Enter:`));
    if (reply === 'text') this.seated = seat;
    return reply !== 'quit';
  }

  private async arrange(arrangement: Arrangement, seat: Seat): Promise<boolean> {
    const { plyCount } = this.match;
    let problem: Problem | undefined;
    while (this.match.plyCount === plyCount) {
      if (problem) this.terminal.complain(plainText(problem.message));
      else {
        this.draw(arrangement.scene);
        this.terminal.say(ARRANGING_HELP);
      }
      const reply = await this.ask(`${this.named(`{${seat}}'s setup`)}${sideNote(this.match, seat)}:`);
      if (reply.kind !== 'text') return reply.kind === 'undone';
      if (lowerAscii(reply.text) === 'resign') return this.match.resign(seat).ok;
      problem = arrangement.obey(reply.text);
    }
    return true;
  }

  private async playBotTurn(bot: Player, seat: Seat): Promise<boolean> {
    const { scene } = this;
    this.draw();
    // The next position will have a note of its own, and this one may tell what came of a person's move.
    if (scene.note && this.match.rules.secrets) this.terminal.say(this.named(scene.note));
    const played = await takeTurn(bot, this.match);
    if (!played.ok) {
      this.botFailure = `${bot.name} ${played.error.message}.`;
      return false;
    }
    this.terminal.say(`${this.named(`{${seat}}`)} plays ${plainText(played.value.label)}.`);
    return this.acknowledge();
  }

  private async offerDraw(seat: Seat): Promise<boolean> {
    if (this.bots[opponent(seat)]) {
      this.terminal.say('The computer plays on.');
      return true;
    }
    const reply = await this.ask(this.named(`{${opponent(seat)}}, do you agree to a draw? [y/N]`));
    if (reply.kind === 'text' && /^y(es)?$/i.test(reply.text)) this.match.agreeDraw();
    return reply.kind !== 'quit';
  }

  private async acknowledge(): Promise<boolean> {
    const { report } = this.scene;
    if (report === undefined) return true;
    this.terminal.say(this.named(report));
    if (this.match.status.kind === 'over' || this.bots.some(Boolean)) return true;
    this.save();
    return (await this.pause('Press Enter for OK:')) !== 'quit';
  }

  private async pause(prompt: string): Promise<Reply['kind']> {
    const reply = await this.ask(prompt);
    if (reply.kind === 'text' && !['', 'ok'].includes(lowerAscii(reply.text))) this.typedAhead = reply.text;
    return reply.kind;
  }

  private async offerAnother(outcome: Outcome | undefined): Promise<boolean> {
    const { damage } = this.match;
    if (this.seated !== null) this.terminal.clear();
    this.seated = null;
    this.draw();
    if (damage) {
      this.terminal.say(describeMatch(this.match, this.match.seenBy(this.viewer).history));
      this.terminal.complain(plainText(damage.message));
    }
    if (outcome) this.terminal.say(`Game over. ${this.named(outcomeSentence(outcome, this.scene))}`);
    this.terminal.say(scoreLine(this.series));
    if (this.match.plyCount > 0 && !damage) this.terminal.say('Type review to see where the game turned.');
    const answer = await this.confirm('Play again?');
    if (answer === 'yes') this.series.next();
    return answer !== 'no';
  }

  private async confirm(question: string): Promise<'yes' | 'no' | 'undone'> {
    for (;;) {
      const reply = await this.ask(`${question} [Y/n]`);
      if (reply.kind !== 'text') return reply.kind === 'quit' ? 'no' : 'undone';
      if (/^(y|yes|)$/i.test(reply.text)) return 'yes';
      if (/^no?$/i.test(reply.text)) return 'no';
      this.terminal.complain('Type yes or no.');
    }
  }

  private async ask(prompt: string): Promise<Reply> {
    for (;;) {
      const text = this.typedAhead ?? (await this.terminal.ask(prompt));
      this.typedAhead = undefined;
      const word = lowerAscii(text ?? 'quit');
      if (text === undefined || word === 'quit' || word === 'exit' || (word === 'q' && !this.hasColumnQ())) {
        return { kind: 'quit' };
      }
      if (word === 'help' || word === '?') this.terminal.say(helpText(this.match, this.mayAdvise));
      else if (word === 'hint') this.terminal.say(this.mayAdvise ? hintText(this.match) : 'There is no move to make.');
      else if (word === 'review') this.terminal.say(reviewText(this.match));
      else if (word === 'export' && this.match.game.exchange) this.terminal.say(exportText(this.match));
      else if (word !== 'undo') return { kind: 'text', text };
      else if (this.undo()) return { kind: 'undone' };
    }
  }

  /** The legal moves and a hint are only for the eyes of the player to move. */
  private get mayAdvise(): boolean {
    const { status, rules } = this.match;
    return !rules.secrets || (status.kind === 'turn' && status.seat === this.viewer);
  }

  private undo(): boolean {
    const undone = this.match.undo();
    if (undone.ok) this.terminal.say(`Took back ${plainText(undone.value?.label ?? 'the result')}.`);
    else this.terminal.complain(undone.error.message);
    return undone.ok;
  }

  private hasColumnQ(): boolean {
    return this.match.status.kind === 'turn' && (this.match.scene.board?.columns ?? 0) > 16;
  }
}
