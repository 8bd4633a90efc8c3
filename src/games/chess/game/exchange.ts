import type { Exchange, Exported, Imported, Transcript } from '../../../core/exchange.ts';
import type { Outcome } from '../../../core/game.ts';
import { ABORTED } from '../../../core/offer.ts';
import type { OptionValues } from '../../../core/options.ts';
import { fail, ok, unwrap } from '../../../core/result.ts';
import { Chess } from '../chess.ts';
import { COLORS } from '../notation/sides.ts';
import { describePgnError, resultOf, toPgn } from '../pgn/convert.ts';
import type { PgnGame, PgnResult } from '../pgn/game.ts';
import { parsePgn } from '../pgn/reader.ts';
import type { Variant } from '../variant.ts';

const LOOKS_LIKE_FEN = /^[\s"]*\w+(\s*\/\s*\w+){2,}([\s/"]|$)/;

const OUTCOMES: Readonly<Record<PgnResult, Outcome | undefined>> = {
  '1-0': { winner: 0, reason: 'recorded as 1-0' },
  '0-1': { winner: 1, reason: 'recorded as 0-1' },
  '1/2-1/2': { winner: null, reason: 'recorded as ½-½' },
  '*': undefined,
};

/** FEN and PGN for a variant. `startFen` gives the position that a match's options start it from. */
export function chessExchange(variant: Variant, startFen: (options: OptionValues) => string): Exchange {
  function read(text: string): Imported[] {
    if (!LOOKS_LIKE_FEN.test(text) || /^\s*1\/2/.test(text))
      return parsePgn(text, { variants: [variant] }).map((game) => importGame(variant, game));
    const chess = Chess.fromFen(text, variant);
    return [
      { title: 'A position', transcript: chess.ok ? ok({ options: { fen: chess.value.fen() }, moves: [] }) : chess },
    ];
  }

  function write({ options, names, moves, outcome, createdAt }: Transcript, ply: number): Exported[] {
    const chess = new Chess(startFen(options), variant);
    const fens = [chess.fen()];
    for (const move of moves) if (chess.play(move).ok) fens.push(chess.fen());
    const result = outcome?.reason === ABORTED ? undefined : outcome;
    const tags = {
      ...(createdAt !== undefined && { Date: pgnDate(new Date(createdAt)) }),
      ...(names && { White: names[0], Black: names[1] }),
      Result: resultOf(result && (result.winner === null ? null : COLORS[result.winner])),
    };
    return [
      { format: 'FEN', text: fens[ply] ?? chess.fen() },
      { format: 'PGN', text: toPgn(chess, tags) },
    ];
  }

  return { formats: ['FEN', 'PGN'], read, write };
}

function importGame(variant: Variant, game: PgnGame): Imported {
  const { White = '?', Black = '?', Event = '?' } = game.tags;
  const title = `${White} vs. ${Black}, ${game.result}${Event === '?' ? '' : ` (${Event})`}`;
  const error = game.error && describePgnError(game.error);
  if (error && game.moves.length === 0) return { title, transcript: fail('bad-pgn', error) };
  if (game.variant !== variant) {
    return {
      title,
      transcript: fail('wrong-game', `This is a game of ${game.variant?.title}. Import it at that table.`),
    };
  }

  const chess = new Chess(game.startFen, variant);
  for (const { san } of game.moves) {
    if (san === '--' || chess.outcome()) break;
    unwrap(chess.play(san));
  }
  const moves = chess.history().map(({ uci }) => uci);
  const isWhole = !error && moves.length === game.moves.length;
  const stop =
    error ?? `The game goes on past ${chess.outcome()?.reason ?? 'a null move'}, which the table does not allow.`;
  const outcome = isWhole ? OUTCOMES[game.result] : undefined;
  const transcript: Transcript = {
    options: { fen: game.startFen === variant.start && !variant.shuffled ? '' : chess.startFen },
    names: [White === '?' ? '' : White, Black === '?' ? '' : Black],
    moves,
    ...(outcome && { outcome }),
  };
  return { title, transcript: ok(transcript), ...(!isWhole && { warning: `${stop} The moves before that are kept.` }) };
}

function pgnDate(date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('.');
}
