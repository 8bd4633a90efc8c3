import type { Game } from '../../../core/game.ts';
import type { OptionSpecs, OptionValues } from '../../../core/options.ts';
import { SIDE_NAMES } from '../notation/sides.ts';
import type { Variant } from '../variant.ts';
import { chessExchange } from './exchange.ts';
import { chessRules } from './rules.ts';
import type { ChessState } from './state.ts';

export type { ChessState };

/** The options of chess and its variants. */
export type ChessOptions = {
  /** A position to start from. Empty for the usual start. */
  readonly fen: string;
};

export const CHESS_OPTIONS: OptionSpecs<ChessOptions> = {
  fen: { kind: 'text', label: 'Start position', default: '', help: 'A FEN, or empty for the usual start.' },
};

/** A variant as a game, for `Match` and every front end. */
export function chessGame(variant: Variant): Game<ChessOptions, ChessState, string> {
  return chessGameWith(variant, CHESS_OPTIONS, () => variant.start);
}

/** For a variant whose usual start depends on options of its own. */
export function chessGameWith<Options extends ChessOptions>(
  variant: Variant,
  options: OptionSpecs<Options>,
  usualStart: (options: Options) => string,
): Game<Options, ChessState, string> {
  const startFen = (chosen: Options): string => chosen.fen.trim() || usualStart(chosen);
  return {
    id: variant.id,
    title: variant.title,
    ...(variant.summary !== undefined && { summary: variant.summary }),
    sides: SIDE_NAMES,
    options,
    create: (chosen) => chessRules(variant, startFen(chosen)),
    exchange: chessExchange(variant, (chosen: OptionValues) => startFen(chosen as Options)),
  };
}
