import type { Rule } from '../../movement/stride.ts';
import { isCheck } from './position/attacks.ts';
import { KING, kindOf, PAWN, sideOf } from './position/encoding.ts';
import { hasLegalMove } from './position/generate.ts';
import type { Position } from './position/position.ts';

/** What ends a game with no claim. */
export type Ending = 'checkmate' | 'stalemate' | 'insufficient material' | 'fivefold repetition' | 'seventy-five moves';
/** A ground on which a player may claim a draw. */
export type DrawClaim = 'threefold repetition' | 'fifty moves';

/** Why the game is over, if it is. `occurrences` counts this position too. */
export function findEnding(position: Position, occurrences: number): Ending | undefined {
  if (!hasLegalMove(position)) return isCheck(position) ? 'checkmate' : 'stalemate';
  if (hasInsufficientMaterial(position)) return 'insufficient material';
  if (occurrences >= 5) return 'fivefold repetition';
  return position.quietPlies >= 150 ? 'seventy-five moves' : undefined;
}

/** The draw that a player may claim, in a game that is not over. */
export function findDrawClaim(position: Position, occurrences: number): DrawClaim | undefined {
  if (occurrences >= 3) return 'threefold repetition';
  return position.quietPlies >= 100 ? 'fifty moves' : undefined;
}

/**
 * A mate needs attacks on squares of both colours, besides the king's. Any number of pieces that keep to one colour,
 * such as bishops, cannot give them, and nor can one piece that always changes colour, such as a knight.
 */
export function hasInsufficientMaterial({ board, variant }: Position): boolean {
  let changers = 0;
  const keptColours = new Set<number>();
  for (let square = 0; square < board.length; square++) {
    const kind = kindOf(board[square] as number);
    if (kind <= KING) continue;
    const { rule } = variant.piece(kind);
    if (kind !== PAWN && keepsColour(rule)) keptColours.add((variant.rowOf(square) + variant.columnOf(square)) % 2);
    else if (kind !== PAWN && changesColour(rule)) changers++;
    else return false;
  }
  return changers + keptColours.size <= 1;
}

/**
 * Whether a side has the material for a mate, with any help. A lone knight, or bishops of one colour, need an enemy
 * piece to block its own king, and one that could not simply take them or step between.
 */
export function couldEverMate({ board, variant }: Position, side: number): boolean {
  const pieces = [...board].flatMap((piece, square) => {
    if (kindOf(piece) <= KING) return [];
    const { name, rule } = variant.piece(kindOf(piece));
    const isPawn = kindOf(piece) === PAWN;
    const colour = !isPawn && keepsColour(rule) ? (variant.rowOf(square) + variant.columnOf(square)) % 2 : undefined;
    return [{ name, colour, isOwn: sideOf(piece) === side, isChanger: !isPawn && changesColour(rule) }];
  });
  const [first, ...rest] = pieces.filter(({ isOwn }) => isOwn);
  const enemies = pieces.filter(({ isOwn }) => !isOwn);
  if (!first) return false;
  if (first.isChanger && rest.length === 0) return enemies.some(({ name }) => name !== 'queen');
  if (first.colour === undefined || rest.some(({ colour }) => colour !== first.colour)) return true;
  return enemies.some(({ name, colour }) => name !== 'queen' && name !== 'rook' && colour !== first.colour);
}

export function keepsColour(rule: Rule): boolean {
  return rule.every(({ step }) => step && (step.forward + step.right) % 2 === 0);
}

function changesColour(rule: Rule): boolean {
  return rule.every(({ step, range }) => step && (step.forward + step.right) % 2 !== 0 && range === 1);
}
