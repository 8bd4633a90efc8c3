import { createRules, type Game, type Ply, type Rules } from '../core/game.ts';
import { type OptionValues, resolveOptions } from '../core/options.ts';
import { isAborted, type Outcome } from '../core/outcome.ts';
import { parsePosition } from '../core/position.ts';
import { fail, ok, type Result } from '../core/result.ts';
import type { BySeat } from '../core/seat.ts';
import { analysisMessage } from '../i18n/en/analysis.ts';
import type { Message } from '../i18n/message.ts';
import { guarded } from '../match/replay.ts';
import { MoveNode } from './move-tree.ts';

/** All that an analysis has besides its moves, as plain data. */
export interface AnalysisHeader {
  readonly options: OptionValues;
  /** The start, in the game's own notation, if it is not the usual one and no option can give it. */
  readonly position?: string | undefined;
  readonly names?: BySeat<string> | undefined;
  /** The result of the game that was played, which its moves do not show after a resignation. */
  readonly outcome?: Outcome | undefined;
  /** The ids of that game's moves. The result does not hold for a line that leaves them. */
  readonly played?: readonly string[] | undefined;
  /** Those of the text that it was read from. */
  readonly tags?: Readonly<Record<string, string>> | undefined;
}

/** A game with its variations and comments. */
export interface Analysis extends AnalysisHeader {
  readonly game: Game;
  readonly rules: Rules;
  readonly root: MoveNode;
}

/** An analysis that was read from some text. */
export interface Opened {
  readonly analysis: Analysis;
  /** They say what was left out, or may have been misread. */
  readonly warnings: readonly (Message | string)[];
  /** Whether some of the text's moves are missing from it. */
  readonly isCut?: boolean;
}

/** An analysis with no moves yet. */
export function startAnalysis(game: Game, header: AnalysisHeader): Result<Analysis> {
  return guarded(() => {
    const options = resolveOptions(game.options, header.options);
    if (!options.ok) return options;
    const created = createRules(game, options.value);
    if (!created.ok) return created;
    const start = header.position === undefined ? undefined : parsePosition(created.value, header.position);
    if (start?.ok === false) return start;
    // The rules may be an instance of a class, whose methods a copy would lack.
    const rules: Rules = start ? Object.create(created.value, { initial: { value: start.value } }) : created.value;
    return ok({ ...header, game, options: options.value, rules, root: new MoveNode(rules) });
  });
}

/** An analysis board shows the whole state, and moves for both sides. */
export function refuseSecrets({ game, rules }: Pick<Analysis, 'game' | 'rules'>): Result<void> {
  return rules.secrets
    ? fail('has-secrets', analysisMessage('analysis.has-secrets', { game: game.title }))
    : ok(undefined);
}

/** How a line ends: by the rules, or else as the game did if it has all of that game's moves. */
export function outcomeOf({ rules, outcome, played = [] }: Analysis, end: MoveNode): Outcome | undefined {
  const [status, { moves }] = [rules.status(end.state), end];
  if (status.kind === 'over') return status;
  return outcome && !isAborted(outcome) && played.every((id, ply) => moves[ply] === id) ? outcome : undefined;
}

/** The moves up to a position, in the form that a review takes. */
export interface PlayedLine {
  readonly rules: Rules;
  readonly history: readonly Ply[];
  /** The result, if the last move itself ends the game. */
  readonly ending: Outcome | undefined;
  stateAt(ply: number): unknown;
}

export function lineTo({ rules, root }: Analysis, end: MoveNode): PlayedLine {
  const { path } = end;
  const status = rules.status(end.state);
  return {
    rules,
    history: path.map(({ ply }) => ply as Ply),
    ending: status.kind === 'over' ? status : undefined,
    stateAt: (ply) => (path[ply - 1] ?? root).state,
  };
}
