import type { Offer } from '../../core/offer.ts';
import type { Random } from '../../core/random.ts';
import type { Problem } from '../../core/result.ts';
import { type BySeat, opponent, type Seat } from '../../core/seat.ts';
import { lowerAscii, plainText } from '../../core/text.ts';
import { defaultName } from '../../match/names.ts';
import { isUnplayable } from '../../match/permissions.ts';
import type { LocalSession } from '../../session/local-session.ts';
import type { Command } from '../../session/session.ts';
import { describeMatch } from '../../view/match-text.ts';
import { finalReport, nameOf, outcomeSentence, turnSentence, VERSUS } from '../../view/sentences.ts';
import type { Player } from '../players/player.ts';
import { takeTurn } from '../players/take-turn.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { Prompter } from './prompter.ts';
import type { SaveFile } from './save-file.ts';
import { Screen } from './screen.ts';
import { SetupDraft } from './setup-draft.ts';
import { isPlayedOnBoard, listMoves, rollLines, scoreLine, sideNote } from './text.ts';

/**
 * The terminal's front end: it prints the session's view, reads a line, and sends the command that the line stands for.
 * `Prompter` handles the words that work at every prompt, such as undo and help. Each method that asks something
 * returns `false` if the players quit.
 */
export class GameLoop {
  hasUnsavedMoves = false;
  /** Why a bot could not go on. */
  botFailure: string | undefined;
  private readonly session: LocalSession;
  private readonly terminal: Terminal;
  private readonly file: SaveFile | undefined;
  private readonly bots: BySeat<Player | undefined>;
  private readonly random: Random;
  private readonly screen: Screen;
  private readonly prompter: Prompter;

  constructor(
    session: LocalSession,
    terminal: Terminal,
    file: SaveFile | undefined,
    bots: BySeat<Player | undefined>,
    random: Random,
  ) {
    this.session = session;
    this.terminal = terminal;
    this.file = file;
    this.bots = bots;
    this.random = random;
    this.screen = new Screen(session, terminal);
    this.prompter = new Prompter(session, terminal);
  }

  /** Shows the starting position, offers a game and asks for the missing names. */
  async askToStart(unnamed: readonly Seat[]): Promise<boolean> {
    const { title, summary = '' } = this.session.view.game;
    this.terminal.say(`${title}. ${summary}`.trimEnd());
    this.screen.draw();
    if ((await this.prompter.confirm('Start a new game?')) !== 'yes') return false;
    for (const seat of unnamed) if (!(await this.askName(seat))) return false;
    return true;
  }

  /** Plays until the players leave. */
  async play(): Promise<void> {
    this.terminal.say(`\n${this.screen.withNames(VERSUS)}\nType a move, or undo, hint, help or quit.`);
    for (const notice of this.session.view.notices) this.terminal.printError(this.screen.withNames(notice));
    this.showOpeningRolls();
    do {
      this.save();
    } while (await this.takeStep());
    this.screen.clearSecrets();
    this.save();
  }

  /** Does whatever the session is waiting for. */
  private takeStep(): Promise<boolean> {
    const { status, offer, handOverTo, rules } = this.session.view;
    if (status.kind !== 'turn') return this.askToPlayAgain();
    if (offer) return this.answerDrawOffer(offer);
    if (handOverTo !== undefined) return this.handOver(handOverTo);
    const bot = this.bots[status.seat];
    if (bot) return this.playBotTurn(bot, status.seat);
    if (!rules.setup?.isDue(this.session.match.state, status.seat)) return this.askMove(status.seat);
    return this.askSetup(new SetupDraft(this.session, rules.setup, status.seat, this.random), status.seat);
  }

  private showOpeningRolls(): void {
    const { history, scene } = this.session.view;
    if (history.every(({ seat }) => seat === null))
      for (const line of rollLines(history, scene)) this.terminal.say(line);
  }

  /** A failed save does not end the game: the next move tries again. */
  private save(): void {
    const saved = this.file?.write(this.session.series);
    this.hasUnsavedMoves = saved?.ok === false;
    if (saved?.ok === false) this.terminal.printError(saved.error.message);
  }

  private async askName(seat: Seat): Promise<boolean> {
    for (;;) {
      const name = await this.terminal.ask(`${defaultName(seat)}'s name${sideNote(this.session.view.game, seat)}:`);
      if (name === undefined || lowerAscii(name) === 'quit') return false;
      const named = this.session.setName(seat, name);
      if (named.ok) return true;
      this.terminal.printError(named.error.message);
    }
  }

  private async askMove(seat: Seat): Promise<boolean> {
    const { session, screen, terminal } = this;
    const { game, scene, legalMoves, canClaimDraw, history } = session.view;
    screen.draw();
    if (!isPlayedOnBoard(session.view)) terminal.say(listMoves(session.view));
    for (const sentence of [scene.note, scene.prompt]) if (sentence) terminal.say(screen.withNames(sentence));
    if (canClaimDraw) terminal.say(`Type draw to claim a draw by ${session.match.drawClaim}.`);

    const prompt = `${screen.withNames(turnSentence(seat))}${sideNote(game, seat)}:`;
    const isMove = (word: string): boolean => legalMoves.some(({ id }) => lowerAscii(id) === word);
    for (;;) {
      const reply = await this.prompter.ask(prompt, isMove);
      if (reply.kind !== 'text') return reply.kind !== 'quit';
      const command = isMove(lowerAscii(reply.text)) ? undefined : parseDrawOrResign(reply.text);
      if (command) return this.sendDrawOrResign(command);
      const played = session.send({ type: 'move', move: reply.text });
      if (played.ok) return this.showReport(seat, history.length);
      terminal.printError(played.error.message);
    }
  }

  private async askSetup(draft: SetupDraft, seat: Seat): Promise<boolean> {
    const { game, version } = this.session.view;
    const prompt = `${this.screen.withNames(`${nameOf(seat)}'s setup`)}${sideNote(game, seat)}:`;
    let problem: Problem | undefined;
    // The version changes once the setup has been played.
    while (this.session.view.version === version) {
      if (problem) this.terminal.printError(problem.message);
      else {
        this.screen.draw(draft.scene);
        this.terminal.say(draft.help);
      }
      const reply = await this.prompter.ask(prompt);
      if (reply.kind !== 'text') return reply.kind !== 'quit';
      const command = parseDrawOrResign(reply.text);
      if (command) return this.sendDrawOrResign(command);
      problem = draft.handleLine(reply.text);
    }
    return true;
  }

  private sendDrawOrResign(command: Command): boolean {
    const sent = this.session.send(command);
    if (!sent.ok) this.terminal.say(sent.error.message);
    return true;
  }

  /** Says only what both players may know, until the next one has the terminal. */
  private async handOver(seat: Seat): Promise<boolean> {
    const { history, scene } = this.session.view;
    this.screen.clearSecrets();
    const last = history.at(-1);
    if (last) {
      this.terminal.say(`\nLast move: ${plainText(last.label)}. ${this.screen.withNames(scene.note ?? '')}`.trimEnd());
    }
    const reply = await this.prompter.pause(
      this.screen.withNames(`Hand over to ${nameOf(seat)}, who then presses Enter:`),
    );
    if (reply === 'ok') this.session.send({ type: 'take-screen' });
    return reply !== 'quit';
  }

  private async playBotTurn(bot: Player, seat: Seat): Promise<boolean> {
    const { session, screen } = this;
    const { scene, rules, history } = session.view;
    screen.draw();
    // The note may tell how the person's attack on a hidden piece went, and the bot's move is about to replace it.
    if (scene.note && rules.secrets) this.terminal.say(screen.withNames(scene.note));
    const played = await takeTurn(bot, session.match, (move) => session.playBotMove({ ok: true, value: move }));
    if (!played.ok) {
      this.botFailure = `${bot.name} ${played.error.message}.`;
      return false;
    }
    const label = session.view.history[history.length]?.label ?? '';
    this.terminal.say(`${screen.withNames(nameOf(seat))} plays ${plainText(label)}.`);
    return this.showReport(session.view.viewer, history.length);
  }

  private async answerDrawOffer({ seat }: Offer): Promise<boolean> {
    this.screen.clearSecrets();
    const question = this.screen.withNames(`${nameOf(opponent(seat))}, do you agree to a draw? [y/N]`);
    const reply = await this.prompter.ask(question);
    const isAgreed = reply.kind === 'text' && /^y(es)?$/i.test(reply.text);
    this.session.send({ type: isAgreed ? 'accept' : 'decline' });
    return reply.kind !== 'quit';
  }

  /**
   * Says what the move at a ply did, and what was rolled after it, to the one who is still at the terminal. Two people
   * then acknowledge a report.
   */
  private async showReport(reader: Seat | null, ply: number): Promise<boolean> {
    const { scene, history } = this.session.match.seenBy(reader);
    const { report } = scene;
    for (const line of rollLines(history.slice(ply), scene)) this.terminal.say(line);
    // The last move's report comes with the result.
    if (report === undefined || this.session.view.status.kind === 'over') return true;
    this.terminal.say(this.screen.withNames(report));
    if (!this.session.view.pausesForReports) return true;
    this.save();
    return (await this.prompter.pause('Press Enter for OK:')) !== 'quit';
  }

  private async askToPlayAgain(): Promise<boolean> {
    const { session, screen, terminal } = this;
    const { view } = session;
    const { status, damage, history, scene, ownSeats } = view;
    screen.clearSecrets();
    screen.draw();
    if (damage) {
      terminal.say(describeMatch(session.match, history));
      terminal.printError(damage.message);
    }
    if (status.kind === 'over' && !isUnplayable(status)) {
      const report = damage ? undefined : finalReport(view.rules, session.match.seenBy(view.viewer).state);
      if (report) terminal.say(screen.withNames(report));
      terminal.say(`Game over. ${screen.withNames(outcomeSentence(status, scene, ownSeats))}`);
    }
    terminal.say(scoreLine(view));
    if (view.canReview) terminal.say('Type review to see where the game turned.');
    const answer = await this.prompter.confirm('Play again?');
    const next = answer === 'yes' ? session.send({ type: 'rematch' }) : undefined;
    if (next?.ok === false) terminal.printError(`Another game cannot start. ${next.error.message}`);
    if (next?.ok) this.showOpeningRolls();
    // The third answer is an undo, which reopens the game.
    return answer !== 'no';
  }
}

/** Reads `draw` and `resign`. With `resign 1` or `resign 2`, the player who is not to move can resign too. */
function parseDrawOrResign(line: string): Command | undefined {
  const words = lowerAscii(line).replace(/\s+/g, ' ');
  if (words === 'draw' || words === 'resign') return { type: words };
  if (words === 'resign 1') return { type: 'resign', seat: 0 };
  return words === 'resign 2' ? { type: 'resign', seat: 1 } : undefined;
}
