import { outcomeMessage } from '../../i18n/en/outcomes.ts';
import { type BySeat, type Message, makeOutcome, opponent, type Status } from '../../index.ts';
import { makeMoveId } from './notation.ts';
import {
  boardOf,
  type CheckersMove,
  type CheckersState,
  decodeMove,
  encodedMoves,
  NO_PROGRESS_PLIES,
  positionOf,
  repetitionCount,
} from './state.ts';

/** The status of a win for a reason, by the seat that wins. */
function winsBy(reason: Message): BySeat<Status> {
  return [
    { kind: 'over', ...makeOutcome(0, reason) },
    { kind: 'over', ...makeOutcome(1, reason) },
  ];
}

const NO_MOVE_LEFT = winsBy(outcomeMessage('no-move-left'));
const EVERY_PIECE_TAKEN = winsBy(outcomeMessage('every-piece-taken'));
const REPETITION: Status = { kind: 'over', ...makeOutcome(null, outcomeMessage('threefold-repetition')) };
const NO_PROGRESS: Status = {
  kind: 'over',
  ...makeOutcome(null, outcomeMessage('no-progress', { moves: NO_PROGRESS_PLIES / 2 })),
};

export function status(state: CheckersState): Status {
  const { board, turn, earlier } = state;
  if (encodedMoves(positionOf(state)).length === 0) {
    const hasPieces = board.toLowerCase().includes('bw'.charAt(turn));
    return (hasPieces ? NO_MOVE_LEFT : EVERY_PIECE_TAKEN)[opponent(turn)];
  }
  if (repetitionCount(state) >= 3) return REPETITION;
  return earlier.length >= NO_PROGRESS_PLIES ? NO_PROGRESS : { kind: 'turn', seat: turn };
}

export function moves(state: CheckersState): CheckersMove[] {
  return status(state).kind === 'over' ? [] : movesIgnoringDraws(state);
}

/** The moves that the pieces have, even where repetition or the move count has drawn the game. */
export function movesIgnoringDraws(state: CheckersState): CheckersMove[] {
  const position = positionOf(state);
  return encodedMoves(position).map((move) => decodeMove(position, move));
}

export function apply(state: CheckersState, { path, isJump }: CheckersMove): CheckersState {
  const position = positionOf(state);
  const move = encodedMoves(position).find((each) => String(decodeMove(position, each).path) === String(path));
  if (move === undefined) throw new RangeError(`${makeMoveId({ path, isJump })} is not a legal move.`);
  position.make(move);
  // Only a king's step can be undone, so after any other move no earlier board can come again.
  const isReversible = !isJump && /[BW]/.test(state.board.charAt((path[0] as number) - 1));
  const earlier = isReversible ? [...state.earlier, state.board] : [];
  const board = boardOf(position);
  const jumped = [...state.board].filter(
    (piece, index) => piece.toLowerCase() === 'bw'.charAt(position.turn) && board[index] === '.',
  );
  const captured = (state.captured ?? '') + jumped.join('');
  return { board, turn: position.turn, earlier, last: path, plies: state.plies + 1, ...(captured && { captured }) };
}
