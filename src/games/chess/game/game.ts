import type { Game } from '../../../core/game.ts';
import type { OptionSpecs, OptionValues } from '../../../core/options.ts';
import { ok, type Result } from '../../../core/result.ts';
import { parseFen } from '../notation/fen.ts';
import { parseChessPosition } from '../notation/position-text.ts';
import { SIDE_NAMES } from '../pieces.ts';
import type { Variant } from '../variant.ts';
import { chessExchange } from './exchange.ts';
import { chessGuide } from './guide.ts';
import { chessRules } from './rules.ts';
import type { ChessState } from './state.ts';

export type { ChessState };

/** The options of chess and its variants. */
export type ChessOptions = {
  /** A position to start from. Empty for the usual start. */
  readonly fen: string;
};

export function chessOptions(variant: Variant): OptionSpecs<ChessOptions> {
  /** A plain FEN is stored as it was given, and any other form as the FEN that it leads to. */
  function normalize(text: string): Result<string> {
    if (text.trim() === '' || parseFen(variant, text).ok) return ok(text);
    const parsed = parseChessPosition(variant, text, variant.start);
    return parsed.ok ? ok(parsed.value.chess.fen()) : parsed;
  }
  const help = 'A FEN, or empty for the usual start.';
  return { fen: { kind: 'text', label: 'Start position', default: '', help, normalize } };
}

/** A variant as a game, for `Match` and every front end. */
export function chessGame(variant: Variant): Game<ChessOptions, ChessState, string> {
  return chessGameWith(variant, chessOptions(variant), () => variant.start);
}

/** As `chessGame`, for a variant whose start position depends on options of its own, such as Chess960. */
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
    guide: (chosen) => chessGuide(variant, usualStart(chosen)),
    exchange: chessExchange(variant, (chosen: OptionValues) => startFen(chosen as Options)),
  };
}
