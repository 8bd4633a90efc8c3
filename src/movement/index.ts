export { betza, parseBetza } from './betza.ts';
export { Board, SquareInitializer } from './board.ts';
export { Coordinate } from './coordinate.ts';
export { type Piece, type PieceDescriptor, type PieceFactory, PlayerColor, type SidedDescriptor } from './piece.ts';
export { compileRoutes, type Route } from './routes.ts';
export { definePiece, type PieceKind, type RulePiece } from './rule-piece.ts';
export {
  anyOf,
  anywhere,
  captureOnly,
  direction,
  firstMove,
  grasshop,
  hop,
  lame,
  leap,
  moveOnly,
  range,
  slide,
  when,
} from './rules.ts';
export type { Predicate, Rule, Step, Stride } from './stride.ts';
