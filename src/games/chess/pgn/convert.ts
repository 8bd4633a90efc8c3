import { resultOfWinner } from '../../../core/pgn-record.ts';
import { fail, ok, type Result, unwrap } from '../../../core/result.ts';
import { pgnMessage } from '../../../i18n/en/pgn.ts';
import type { Message } from '../../../i18n/message.ts';
import { Chess } from '../chess.ts';
import { STANDARD } from '../variants.ts';
import { SEVEN_TAG_ROSTER } from './export-format.ts';
import { fromMessageFields, type PgnError, type PgnRecord, type PgnResult } from './game.ts';
import { type PgnSettings, parsePgn } from './reader.ts';
import { readResultTag } from './results.ts';
import { writePgn } from './writer.ts';

/** An error's message, preceded by its line and column. */
export function describePgnError(error: PgnError): Message {
  return pgnMessage('pgn.error-at', { line: error.line, column: error.column, problem: fromMessageFields(error) });
}

/**
 * The main line of the first game in a text, ready to be played on. A bad game is refused. Warnings are dropped, so a
 * game that replays in two languages is read in the likelier: give `language`, or use `parsePgn` to see them.
 */
export function fromPgn(pgn: string | Uint8Array, settings?: PgnSettings): Result<Chess<string>> {
  const [game] = parsePgn(pgn, settings);
  if (!game) return fail('bad-pgn', pgnMessage('pgn.no-game'));
  if (game.error) return fail('bad-pgn', describePgnError(game.error));
  const chess = new Chess(game.startFen, game.variant);
  for (const { san } of game.moves) unwrap(chess.play(san, { allowNull: true }));
  return ok(chess);
}

/** A game as PGN, with the seven standard tags. Its result is the board's, unless a Result tag is given. */
export function toPgn(chess: Chess<string>, tags: Readonly<Record<string, string>> = {}): string {
  return writePgn({ ...pgnHeader(chess, tags), moves: chess.history().map(({ san }) => ({ san })) });
}

/** The tags and the result that `toPgn` writes. */
export function pgnHeader(
  chess: Chess<string>,
  tags: Readonly<Record<string, string>>,
): Pick<PgnRecord, 'tags' | 'result'> {
  const { variant, startFen } = chess;
  const result = readResultTag(tags.Result) ?? resultOnBoard(chess);
  const needsFen = variant !== STANDARD || startFen !== STANDARD.start || tags.FEN !== undefined;
  return {
    tags: {
      ...SEVEN_TAG_ROSTER,
      ...tags,
      Result: result,
      ...(variant !== STANDARD && { Variant: variant.title }),
      ...(needsFen && { SetUp: '1', FEN: startFen }),
    },
    result,
  };
}

function resultOnBoard(chess: Chess<string>): PgnResult {
  const outcome = chess.outcome();
  if (!outcome) return '*';
  return resultOfWinner(outcome.winner && (outcome.winner === 'white' ? 0 : 1));
}
