import { definePiece } from '../../movement/rule-piece.ts';
import type { PieceName } from './pieces.ts';
import { defineVariant, type Variant } from './variant.ts';

/** Standard chess. */
export const STANDARD: Variant<PieceName> = /* @__PURE__ */ defineVariant({
  id: 'chess',
  title: 'Chess',
  summary: "The royal game: checkmate your opponent's king.",
  start: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
});

/** With castling from any back row. `chess960Start` gives its positions. */
export const CHESS960: Variant<PieceName> = /* @__PURE__ */ defineVariant({
  id: 'chess960',
  title: 'Chess960',
  summary: 'Chess with the back row shuffled, so nobody knows the opening.',
  start: STANDARD.start,
  shuffled: true,
});

/** 10x8, with an archbishop and a chancellor. */
export const CAPABLANCA: Variant<PieceName | 'archbishop' | 'chancellor'> = /* @__PURE__ */ defineVariant({
  id: 'capablanca',
  title: 'Capablanca Chess',
  summary: 'A wider board, with an archbishop and a chancellor.',
  start: 'rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq - 0 1',
  pieces: { a: /* @__PURE__ */ definePiece('archbishop', 'BN'), c: /* @__PURE__ */ definePiece('chancellor', 'RN') },
  promotions: 'qcarbn',
  castling: ['c', 'i'],
});

/** 6x6, with no bishops, no castling and no double step. */
export const LOS_ALAMOS: Variant<PieceName> = /* @__PURE__ */ defineVariant({
  id: 'losalamos',
  title: 'Los Alamos Chess',
  summary: 'Chess on 6x6 with no bishops, as a computer first played it.',
  start: 'rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1',
  promotions: 'qrn',
  castling: false,
  doubleStep: false,
});

/** 5x5, with no castling and no double step. */
export const GARDNER: Variant<PieceName> = /* @__PURE__ */ defineVariant({
  id: 'gardner',
  title: 'Gardner Minichess',
  summary: 'Every chess piece on 5x5, for a quick and crowded game.',
  start: 'rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1',
  castling: false,
  doubleStep: false,
});

export const VARIANTS: readonly Variant[] = [STANDARD, CHESS960, CAPABLANCA, LOS_ALAMOS, GARDNER];
