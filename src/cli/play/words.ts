import type { Seat } from '../../core/seat.ts';
import type { Match } from '../../match/match.ts';
import type { Series } from '../../match/series.ts';

const MAX_LISTED_MOVES = 40;

/** What a seat plays, to follow its name: " (Red)". */
export function sideNote(match: Match, seat: Seat): string {
  const side = match.game.sides?.[seat];
  return side ? ` (${side})` : '';
}

export function scoreLine({ match, score }: Series): string {
  const [first, second] = match.names;
  return `Score: ${first} ${score.wins[0]}, ${second} ${score.wins[1]}, drawn ${score.draws}.`;
}

/** The legal moves: a line for each where they come with an explanation, and otherwise one list. */
export function listMoves({ legalMoves }: Match): string {
  if (legalMoves.some(({ help }) => help)) {
    const width = Math.max(...legalMoves.map(({ id }) => id.length));
    return legalMoves.map(({ id, label, help }) => `  ${id.padEnd(width)}  ${help ?? label}`).join('\n');
  }
  const listed = legalMoves.slice(0, MAX_LISTED_MOVES).map(({ id, label, picks }) => (picks.length > 1 ? label : id));
  const more = legalMoves.length - listed.length;
  return `Moves: ${listed.join(' ')}${more > 0 ? ` and ${more} more` : ''}`;
}

export function helpText(match: Match): string {
  return [
    ...(match.game.summary ? [match.game.summary] : []),
    ...(match.legalMoves.length > 0 ? [listMoves(match)] : []),
    ...(match.scene.board
      ? ['On the board, ( ) marks the last move, [ ] a winning line and ! ! a king in check.']
      : []),
    'Commands: undo takes back a move, draw claims or offers one, resign gives up, and quit leaves.',
    'Type hint for a good move, and review for the moves that changed the result.',
    ...(match.game.exchange ? [`Type export for the game as ${match.game.exchange.formats.join(' and ')}.`] : []),
  ].join('\n');
}

export function exportText({ game, transcript }: Match): string {
  const texts = game.exchange?.write(transcript, transcript.moves.length) ?? [];
  return texts.map(({ text }) => text.trimEnd()).join('\n\n');
}
