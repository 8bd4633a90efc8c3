import type { Rules, Status } from '../../../core/game.ts';
import { makeOutcome } from '../../../core/outcome.ts';
import { fail, messageOf, ok, type Result, unwrap } from '../../../core/result.ts';
import { opponent } from '../../../core/seat.ts';
import { chessMessage } from '../../../i18n/en/games-chess-notation.ts';
import { couldEverMate, findDrawClaim, findEnding } from '../endings.ts';
import { makeFen, parseFen, pieceLetter } from '../notation/fen.ts';
import { parseChessMove } from '../notation/parse-move.ts';
import { parseChessPosition } from '../notation/position-text.ts';
import { makeUci } from '../notation/uci.ts';
import { ChessCursor } from '../position/cursor.ts';
import { CASTLING, EMPTY, fromOf, NULL_MOVE, toOf } from '../position/encoding.ts';
import type { Position } from '../position/position.ts';
import { ChessSearchCursor } from '../search/cursor.ts';
import type { Variant } from '../variant.ts';
import { CHESS960, STANDARD } from '../variants.ts';
import { chessEditor } from './editor.ts';
import { endingMessage } from './outcomes.ts';
import { chessScene, describeChessMove } from './scene.ts';
import { SKILLS } from './skills.ts';
import { type ChessState, keyOf, occurrences, parseState } from './state.ts';

/** The `Rules` of a variant, starting from a FEN. States are immutable, and a move is its UCI text, such as `e2e4`. */
export function chessRules(variant: Variant, fen: string): Result<Rules<ChessState, string>> {
  function encodeMove(state: ChessState, uci: string): number {
    const move = parseState(variant, state).moves.get(uci);
    if (move === undefined) throw new RangeError(`${uci} is not a legal move in ${state.fen}.`);
    return move;
  }

  function status(state: ChessState): Status {
    const { position } = parseState(variant, state);
    const seat = position.turn === 0 ? 0 : 1;
    const ending = findEnding(position, occurrences(state));
    if (!ending) return { kind: 'turn', seat };
    return { kind: 'over', ...makeOutcome(ending === 'checkmate' ? opponent(seat) : null, endingMessage(ending)) };
  }

  function afterMove(state: ChessState, move: number): ChessState {
    const { position } = parseState(variant, state);
    const squares = new Set([fromOf(move), move & CASTLING ? position.castlingBy(move).kingTo : toOf(move)]);
    const last = move === NULL_MOVE ? [] : [...squares].map((square) => variant.squareName(square));
    const victim = move === NULL_MOVE || move & CASTLING ? EMPTY : position.victimOf(move);
    const captured = (state.captured ?? '') + (victim === EMPTY ? '' : pieceLetter(variant, victim));
    position.make(move);
    const next = {
      fen: makeFen(position),
      // A position from before a null move does not count toward a repetition.
      earlier: position.halfmoveClock === 0 || move === NULL_MOVE ? [] : [...state.earlier, keyOf(state)],
      last,
      ...(captured && { captured }),
    };
    position.unmake();
    return next;
  }

  function parse(state: ChessState, text: string): Result<string> {
    const { position, moves } = parseState(variant, state);
    if (moves.has(text)) return ok(text);
    const move = parseChessMove(position, text);
    if (!move.ok) return move;
    if (move.value === NULL_MOVE) return fail('illegal-move', chessMessage('chess.no-pass'));
    return ok(makeUci(position, move.value));
  }

  /**
   * Reads a pasted position. Its moves are replayed here, so that the state has the history for detecting repetition.
   */
  function parsePosition(text: string): Result<ChessState> {
    const parsed = parseChessPosition(variant, text, fen);
    if (!parsed.ok) return parsed;
    const { chess } = parsed.value;
    let state: ChessState = { fen: chess.startFen, earlier: [], last: [] };
    for (const { uci, special } of chess.history()) {
      state = afterMove(state, special === 'null' ? NULL_MOVE : encodeMove(state, uci));
    }
    return ok(state);
  }

  const positionAt = (text: string): Position => unwrap(parseFen(variant, text));

  const initial = parseFen(variant, fen);
  if (!initial.ok) return fail('bad-options', messageOf(initial.error));
  return ok({
    initial: { fen: makeFen(initial.value), earlier: [], last: [] },
    status,
    moves: (state) => (status(state).kind === 'over' ? [] : [...parseState(variant, state).moves.keys()]),
    apply: (state, uci) => afterMove(state, encodeMove(state, uci)),
    parse,
    describe: (state, uci) => describeChessMove(parseState(variant, state).position, encodeMove(state, uci)),
    scene: (state) => chessScene(parseState(variant, state).position, state),
    cursor: (state) => new ChessCursor(positionAt(state.fen)),
    searchCursor: (state, network) =>
      new ChessSearchCursor(positionAt(state.fen), state.earlier.map(positionAt), network),
    ...((variant === STANDARD || variant === CHESS960) && { networkName: 'chess' }),
    isWonByMate: true,
    levelSkills: SKILLS,
    position: parsePosition,
    editor: chessEditor(variant),
    couldWin: (state, seat) => couldEverMate(parseState(variant, state).position, seat),
    drawClaim: (state) => findDrawClaim(parseState(variant, state).position, occurrences(state)),
  });
}
