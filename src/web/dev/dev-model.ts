import { type Signal, signal } from '@preact/signals';
import { createRules, type Game, type Rules } from '../../core/game.ts';
import { parseMove, randomMove } from '../../core/moves.ts';
import type { OptionValues } from '../../core/options.ts';
import { messageOf, unwrap } from '../../core/result.ts';
import type { BySeat } from '../../core/seat.ts';
import { quote } from '../../core/text.ts';
import { recordedMoves } from '../../match/record.ts';
import { Series } from '../../match/series.ts';
import { checkGuide } from '../../testing/check-guide.ts';
import { checkPosition } from '../../testing/check-position.ts';
import { SecretsCheck } from '../../testing/check-secrets.ts';
import { RuleViolation } from '../../testing/rule-violation.ts';
import { Warnings } from '../../testing/warnings.ts';
import { LocalPageModel } from '../local/local-page-model.ts';
import { say } from './text.ts';
import { placeOf } from './watch.ts';

/** What outlasts a reload. Moves are kept by their ids, so that they are played again through the new rules. */
interface Line {
  readonly options?: OptionValues;
  readonly computers?: BySeat<string | null>;
  /** With the outcomes of chance turns. */
  readonly moves: readonly string[];
  /** How many of them are on the table. The rest were stepped back over. */
  readonly shown: number;
}

const MAX_RANDOM_PLIES = 5000;

/** The state of the author's page: a table, the line that is played on it, and what is wrong with the game. */
export class DevModel {
  readonly game: Game;
  /** It is `undefined` if not even the first position can be shown. */
  readonly table: Signal<LocalPageModel | undefined> = signal(undefined);
  readonly error: Signal<string | undefined> = signal(undefined);
  readonly notice: Signal<string | undefined> = signal(undefined);
  readonly warnings: Signal<readonly string[]> = signal([]);
  private readonly found = new Warnings();
  private readonly storageKey: string;
  private line: Line;
  private latestError: unknown;
  private isReplaying = false;

  constructor(game: Game) {
    this.game = game;
    this.storageKey = `twoply:dev:${game.id}`;
    this.line = this.readLine();
    const rules = createRules(game, this.line.options);
    if (!rules.ok) this.line = { moves: [], shown: 0 };
    this.show(this.line);
    if (!rules.ok) this.notice.value = say('dev.options-refused', { problem: messageOf(rules.error) });
  }

  get canStepForward(): boolean {
    return this.played.length < this.line.moves.length;
  }

  /** Goes back to the last turn of a person, since the computer would move again at once. */
  stepBack(): void {
    const { history = [], computers } = this.table.value?.session.match ?? {};
    const shown = history.findLastIndex(({ seat }) => seat !== null && computers?.[seat] === null);
    if (shown >= 0) this.show({ ...this.line, shown });
  }

  stepForward(): void {
    this.show({ ...this.line, shown: this.played.length + 1 });
  }

  restart(): void {
    this.show({ ...this.line, moves: [], shown: 0 });
  }

  play(id: string): void {
    const moves = [...this.played, id];
    this.show({ ...this.line, moves, shown: moves.length });
  }

  /** If the rules throw on the way, the table shows the last position before that. */
  playAtRandom(isToEnd: boolean): void {
    const match = this.table.value?.session.match;
    if (!match) return;
    const { rules } = match;
    const moves = [...this.played];
    let { state } = match;
    let thrown: { readonly error: unknown } | undefined;
    try {
      for (let left = isToEnd ? MAX_RANDOM_PLIES : 1; left > 0 && rules.status(state).kind !== 'over'; left--) {
        const move = randomMove(rules, state, Math.random);
        moves.push(rules.describe(state, move).id);
        state = rules.apply(state, move);
        rules.scene(state);
      }
    } catch (error) {
      thrown = { error };
    }
    this.show({ ...this.line, moves, shown: moves.length });
    if (thrown) this.report(thrown.error);
  }

  /** Shows an error at once, and again with its place when the server has found that. */
  report(error: unknown): void {
    const problem = error instanceof RuleViolation ? error.message : String(error);
    this.latestError = error;
    this.error.value = problem;
    void placeOf(error).then((place) => {
      if (place && this.latestError === error) this.error.value = say('dev.problem-at', { place, problem });
    });
  }

  private get played(): string[] {
    const events = this.table.value?.session.match.record.events ?? [];
    return recordedMoves(events).map(({ move }) => move);
  }

  private show(line: Line): void {
    this.clearProblems();
    this.keep(line);
    try {
      const { options, computers } = line;
      const history = this.playable(unwrap(createRules(this.game, options)), line);
      const series = unwrap(Series.create(this.game, { options, computers, history }));
      this.isReplaying = true;
      if (this.table.value) this.table.value.session.replaceSeries(series);
      else this.openTable(series);
      this.isReplaying = false;
      this.followTable();
    } catch (error) {
      this.isReplaying = false;
      this.report(error);
    }
  }

  private openTable(series: Series): void {
    const table = new LocalPageModel(this.game, { series, storageKey: null });
    table.session.subscribe(() => {
      if (this.isReplaying) return;
      this.clearProblems();
      this.followTable();
    });
    this.table.value = table;
  }

  /** The moves of a line that can be played and shown, with the rolls that follow the last of them. */
  private playable(rules: Rules, { moves, shown }: Line): string[] {
    const history: string[] = [];
    let state = rules.initial;
    try {
      for (const id of moves) {
        if (history.length >= shown && rules.status(state).kind !== 'chance') break;
        const move = parseMove(rules, state, id);
        if (!move.ok) {
          const params = { number: history.length + 1, move: quote(id), problem: messageOf(move.error) };
          this.notice.value = say('dev.not-replayed', params);
          break;
        }
        state = rules.apply(state, move.value);
        rules.scene(state);
        history.push(id);
      }
    } catch (error) {
      this.report(error);
    }
    return history;
  }

  /** Keeps what is on the table, and runs the tests of `twoply check` on its position. */
  private followTable(): void {
    const { session } = this.table.value as LocalPageModel;
    const { options, computers, rules, state } = session.match;
    const { played, line } = this;
    const isOnLine = played.every((id, ply) => id === line.moves[ply]) && played.length <= line.moves.length;
    // While a replay is cut short, the line keeps its goal, so that the next save plays on from there.
    const isCutShort = this.error.value !== undefined || this.notice.value !== undefined;
    if (!isCutShort) this.keep({ options, computers, moves: isOnLine ? line.moves : played, shown: played.length });
    try {
      this.found.checkGame(this.game, rules);
      checkPosition(rules, state, [], Math.random);
      checkGuide(this.game, options);
      this.found.checkPosition(rules, state);
      if (rules.secrets) new SecretsCheck(rules, rules.secrets).checkPosition(state, Math.random);
    } catch (error) {
      if (this.error.value === undefined) this.report(error);
    }
    this.warnings.value = this.found.list;
    // An author plays both sides, and need not hand the screen over.
    if (session.view.handOverTo === undefined) return;
    this.isReplaying = true;
    session.send({ type: 'take-screen' });
    this.isReplaying = false;
  }

  private clearProblems(): void {
    this.latestError = this.error.value = this.notice.value = undefined;
  }

  private keep(line: Line): void {
    this.line = line;
    try {
      sessionStorage.setItem(this.storageKey, JSON.stringify(line));
    } catch {
      // The game can still be played. It only starts afresh after a save.
    }
  }

  private readLine(): Line {
    try {
      return JSON.parse(sessionStorage.getItem(this.storageKey) ?? '') as Line;
    } catch {
      return { moves: [], shown: 0 };
    }
  }
}
