export type { Art, Drawing, Point, Shape } from './core/art.ts';
export { CARD_BACK, DECK, playingCard } from './core/cards.ts';
export { type Cell, cellName, columnName, parseCell } from './core/cell.ts';
export { type Cursor, cursorAt } from './core/cursor.ts';
export { defineGame, type GameSpec, type OptionsOf } from './core/define-game.ts';
export type { PositionEditor } from './core/editor.ts';
export type { Exchange, Exported, Imported, Transcript } from './core/exchange.ts';
export {
  createRules,
  type Game,
  type GameInfo,
  type MoveInfo,
  type OtherPicks,
  type Ply,
  type Rules,
  type Status,
} from './core/game.ts';
export { Grid } from './core/grid.ts';
export type { Guide, LegendEntry } from './core/guide.ts';
export { dotsAndEdges, hexagons, pointsAndLines, type ShapedLayout, sideBySide, squares } from './core/layouts.ts';
export { describeMoves, parseMove, randomMove } from './core/moves.ts';
export type { Offer } from './core/offer.ts';
export type { OptionSpec, OptionSpecs, OptionValue, OptionValues } from './core/options.ts';
export { isAborted, makeOutcome, type Outcome, pgnResultOf, reasonOf } from './core/outcome.ts';
export { unwrapPasted } from './core/pasted.ts';
export type { PgnRecord } from './core/pgn-record.ts';
export { parsePosition } from './core/position.ts';
export type { Puzzle } from './core/puzzle.ts';
export { choose, type Random, scramble, seededRandom, shuffle } from './core/random.ts';
export { RecordBuilder } from './core/record-builder.ts';
export { type Failure, fail, messageOf, ok, type Problem, type Result, TwoplyError, unwrap } from './core/result.ts';
export {
  type Die,
  type Figure,
  fillNames,
  type Mark,
  type Meter,
  type Pile,
  type Scene,
  type SceneBoard,
  type SceneCell,
  type ScenePiece,
  type Tray,
} from './core/scene.ts';
export type { Score } from './core/score.ts';
export type { SearchCursor } from './core/search-cursor.ts';
export { type BySeat, opponent, SEATS, type Seat, withSeat } from './core/seat.ts';
export type { Secrets, Viewer } from './core/secrets.ts';
export type { Setup } from './core/setup.ts';
export type { SolvedMove, Solver, SolverBudget } from './core/solver.ts';
export { quote } from './core/text.ts';
export type { TimeControl } from './core/time-control.ts';
export { defineMessages, type Message } from './i18n/message.ts';
export { Match, type MatchSettings, type Surroundings } from './match/match.ts';
export type { MatchEvent, MatchRecord } from './match/record.ts';
export { Series } from './match/series.ts';
export type { Sight } from './match/timeline.ts';
export { nextPicks, type PickResult, pick } from './view/picker.ts';
