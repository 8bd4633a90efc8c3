import { type Figure, opponent, type Scene, type ScenePiece, SEATS, type Seat, type Tray } from '../../index.ts';
import { ARMY, BOMB, colourOf, fight, RANKS, rankOf, SPY } from './ranks.ts';
import { GRID, isRevealed, isUnmoved, LAKE_CELLS, ownerOf, type StrategoState } from './state.ts';

const DRAW_WARNING_MOVES = 10;

/** A rank that the viewer may not know is masked in the state, and is drawn as a piece with a question mark. */
export function figureOf(rank: string, seat: Seat): Figure {
  const { name = 'piece', sign = '?' } = RANKS.get(rank) ?? {};
  const number = /\d/.test(sign) ? ` (${sign})` : '';
  return { seat, kind: name, symbol: sign + colourOf(seat).charAt(0), label: `${colourOf(seat)} ${name}${number}` };
}

/** The piece on a square, if any. It has a dot if its rank has been revealed, or if it is hidden but has moved. */
function pieceOn(state: StrategoState, square: number): ScenePiece[] {
  const seat = ownerOf(state, square);
  if (seat === undefined) return [];
  const rank = state.ranks.charAt(square);
  const piece = { ...figureOf(rank, seat), cell: GRID.nameOf(square) };
  const remark = remarkOn(state, square);
  return [remark ? { ...piece, label: `${piece.label}, ${remark}`, isDotted: true } : piece];
}

function remarkOn(state: StrategoState, square: number): string | undefined {
  if (isRevealed(state, square)) return 'shown';
  const isMasked = !RANKS.has(state.ranks.charAt(square));
  return isMasked && !isUnmoved(state, square) ? 'has moved' : undefined;
}

/** The pieces that a seat has lost, which are shown with the opponent who took them. */
function trayOf({ lost }: StrategoState, seat: Seat): Tray {
  const ranks = [...lost[seat]].sort((a, b) => ARMY.indexOf(a) - ARMY.indexOf(b));
  return { seat: opponent(seat), label: 'captured', pieces: ranks.map((rank) => figureOf(rank, seat)) };
}

function describeAttack({ clash, turn }: StrategoState): string {
  // `clash` holds the two ranks of the last attack. The turn has since passed to the defender.
  const [attacker, defender] = [clash.charAt(0), clash.charAt(1)];
  const [attackerLabel, target] = [figureOf(attacker, opponent(turn)).label, figureOf(defender, turn).label];
  const result = fight(attacker, defender);
  const plural = attacker === SPY ? 'spies' : `${rankOf(attacker).name}s`;
  if (result === 0) return `Two ${plural} fell together.`;
  if (defender === BOMB) return `The ${attackerLabel} ${result > 0 ? 'cleared' : 'struck'} a bomb.`;
  return `The ${attackerLabel} ${result > 0 ? 'took' : 'fell to'} the ${target}.`;
}

/** What happened in the last attack, or else a warning that a draw is near. */
function noteOf(state: StrategoState, drawAfter: number): string | undefined {
  if (state.clash) return describeAttack(state);
  // `drawAfter` counts moves by each side. Even with a low limit, there is no warning before the first move.
  const movesLeft = drawAfter - Math.floor(state.quietPlies / 2);
  if (movesLeft > DRAW_WARNING_MOVES || state.quietPlies === 0) return undefined;
  return `With no attack, it is a draw in ${movesLeft} ${movesLeft === 1 ? 'move' : 'moves'}.`;
}

/** Draws a state that has already been masked for its viewer. */
export function strategoScene(state: StrategoState, drawAfter: number): Scene {
  const pieces = GRID.squares.flatMap((square) => pieceOn(state, square));
  const marks = state.last.map((square) => ({ cell: GRID.nameOf(square), kind: 'last' }) as const);
  const note = noteOf(state, drawAfter);
  return {
    theme: 'army',
    board: { rows: GRID.rows, columns: GRID.columns, pickBy: 'piece', pieces, marks, holes: LAKE_CELLS },
    trays: SEATS.map((seat) => trayOf(state, seat)),
    ...(note !== undefined && { note }),
  };
}
