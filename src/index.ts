export { type Cell, cellName, columnName, parseCell } from './core/cell.ts';
export { type Cursor, cursorAt } from './core/cursor.ts';
export type { Exchange, Exported, Imported, Transcript } from './core/exchange.ts';
export {
  createRules,
  type Game,
  type GameInfo,
  type MoveInfo,
  type Outcome,
  type Rules,
  type Status,
} from './core/game.ts';
export { describeMoves, findMove, parseMove, randomMove } from './core/moves.ts';
export type { OptionSpec, OptionSpecs, OptionValue, OptionValues } from './core/options.ts';
export { parsePosition } from './core/position.ts';
export { type Random, seededRandom } from './core/random.ts';
export { fail, ok, type Problem, type Result, TwoplyError, unwrap } from './core/result.ts';
export { fillNames, type Mark, type Meter, type Scene, type SceneBoard, type ScenePiece } from './core/scene.ts';
export type { Score } from './core/score.ts';
export type { SearchCursor } from './core/search-cursor.ts';
export { type BySeat, opponent, type Seat } from './core/seat.ts';
export { Match, type MatchSetup, type Surroundings } from './match/match.ts';
export type { MatchEvent, MatchRecord } from './match/record.ts';
export { Series } from './match/series.ts';
export type { Ply } from './match/timeline.ts';
export { nextPicks, type PickResult, pick } from './view/picker.ts';
