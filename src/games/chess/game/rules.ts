import type { Rules, Status } from '../../../core/game.ts';
import { fail, ok, type Result, unwrap } from '../../../core/result.ts';
import { opponent } from '../../../core/seat.ts';
import { couldEverMate, findDrawClaim, findEnding } from '../endings.ts';
import { makeFen, parseFen } from '../notation/fen.ts';
import { parseChessMove } from '../notation/parse-move.ts';
import { makeUci } from '../notation/uci.ts';
import { ChessCursor } from '../position/cursor.ts';
import { CASTLING, fromOf, NULL_MOVE, toOf } from '../position/encoding.ts';
import type { Position } from '../position/position.ts';
import { ChessSearchCursor } from '../search/cursor.ts';
import type { Variant } from '../variant.ts';
import { chessScene, describeChessMove } from './scene.ts';
import { type ChessState, keyOf, occurrences, unpack } from './state.ts';

/** What follows the four fields in a line of EPD: `bm Qg6; id "1";`. */
const EPD_OPERATIONS = /^((?:\S+\s+){3}[^\s;]+(?:\s+\d+){0,2})(?:\s+[a-z][^;]*|\s*);.*$/i;

/** A variant as pure rules, from a FEN. A move is its UCI. */
export function chessRules(variant: Variant, fen: string): Result<Rules<ChessState, string>> {
  function stateAt(text: string): Result<ChessState> {
    const position = parseFen(variant, text);
    return position.ok ? ok({ fen: makeFen(position.value), earlier: [], last: [] }) : position;
  }

  function encoded(state: ChessState, uci: string): number {
    const move = unpack(variant, state).moves.get(uci);
    if (move === undefined) throw new RangeError(`${uci} is not a legal move in ${state.fen}.`);
    return move;
  }

  function status(state: ChessState): Status {
    const { position } = unpack(variant, state);
    const seat = position.turn === 0 ? 0 : 1;
    const reason = findEnding(position, occurrences(state));
    return reason
      ? { kind: 'over', winner: reason === 'checkmate' ? opponent(seat) : null, reason }
      : { kind: 'turn', seat };
  }

  function apply(state: ChessState, uci: string): ChessState {
    const { position } = unpack(variant, state);
    const move = encoded(state, uci);
    const squares = new Set([fromOf(move), move & CASTLING ? position.castlingBy(move).kingTo : toOf(move)]);
    const last = [...squares].map((square) => variant.squareName(square));
    position.make(move);
    const next = {
      fen: makeFen(position),
      earlier: position.quietPlies === 0 ? [] : [...state.earlier, keyOf(state)],
      last,
    };
    position.unmake();
    return next;
  }

  function parse(state: ChessState, text: string): Result<string> {
    const { position, moves } = unpack(variant, state);
    if (moves.has(text)) return ok(text);
    const move = parseChessMove(position, text);
    if (!move.ok) return move;
    return move.value === NULL_MOVE ? fail('illegal-move', 'A player cannot pass.') : ok(makeUci(position, move.value));
  }

  const positionAt = (text: string): Position => unwrap(parseFen(variant, text));

  const initial = stateAt(fen);
  if (!initial.ok) return fail('bad-options', initial.error.message);
  return ok({
    initial: initial.value,
    status,
    moves: (state) => (status(state).kind === 'over' ? [] : [...unpack(variant, state).moves.keys()]),
    apply,
    parse,
    describe: (state, uci) => describeChessMove(unpack(variant, state).position, encoded(state, uci)),
    scene: (state) => chessScene(unpack(variant, state).position, state),
    cursor: (state) => new ChessCursor(positionAt(state.fen)),
    searchCursor: (state) => new ChessSearchCursor(positionAt(state.fen), state.earlier.map(positionAt)),
    position: (text) => (text === 'startpos' ? initial : stateAt(text.replace(EPD_OPERATIONS, '$1'))),
    couldWin: (state, seat) => couldEverMate(unpack(variant, state).position, seat),
    drawClaim: (state) => findDrawClaim(unpack(variant, state).position, occurrences(state)),
  });
}
