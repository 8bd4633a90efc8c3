// Ratings, hints and comparisons of moves, in words.

import { botMessage } from '../../i18n/en/bots.ts';
import type { Message, MessageParams } from '../../i18n/message.ts';
import type { RatedMove, Rating } from '../rating.ts';
import type { TurningPoint } from './compare.ts';
import type { Judgement } from './judgement.ts';

/** What the wording needs to know of a game. */
export interface Wording {
  readonly isWonByMate?: boolean;
}

/** What a move does for its player, in English, to follow the move's name: "wins in 5". */
export function describeValue(rating: Rating): string {
  return valueMessage(rating, {}).text;
}

/** The same as `describeValue`, as a message that can be translated. */
export function valueMessage(rating: Rating, wording: Wording): Message {
  return ratingMessage('value', rating, wording, {});
}

/** Whether two ratings are shown alike. Estimates are compared in whole percent. */
export function isSameValue(first: Rating, second: Rating): boolean {
  if (first.isExact !== second.isExact) return false;
  if (!first.isExact) return percentOf(first) === percentOf(second);
  return first.share === second.share && first.moves === second.moves;
}

interface ComparisonSettings {
  /** The player's name. The default is its placeholder, `{0}` or `{1}`. */
  readonly player?: string;
  /** Without it, a better move is not mentioned. The default is `true`. */
  readonly namesBest?: boolean;
}

/** Compares the move that was played with the best one. */
export function describeComparison(
  { seat, played, best }: TurningPoint,
  labelOf: (move: string) => string,
  wording: Wording,
  { player = `{${seat}}`, namesBest = true }: ComparisonSettings = {},
): Message {
  const first = ratingMessage('played', played.value, wording, { player, move: labelOf(played.move) });
  const isBest = isSameValue(played.value, best.value) || played.value.share > best.value.share;
  if (!isBest && !namesBest) return first;
  const second = isBest ? botMessage('bots.best-same') : describeMove(best, labelOf, wording);
  return botMessage('bots.comparison', { played: first, best: second });
}

/** The same for an error, after the word for its kind. */
export function describeError(judgement: Judgement, comparison: Message): Message {
  return botMessage(`bots.error-${judgement}`, { comparison });
}

/** A whole sentence on what a move leads to: "D1 wins in 5." */
export function describeMove({ move, value }: RatedMove, labelOf: (move: string) => string, wording: Wording): Message {
  return ratingMessage('best', value, wording, { move: labelOf(move) });
}

/** Suggests a move, and says what it leads to if that is known exactly. */
export function describeHint({ move, value }: RatedMove, labelOf: (move: string) => string, wording: Wording): Message {
  if (!value.isExact) return botMessage('bots.hint-rated', { move: labelOf(move) });
  return ratingMessage('hint', value, wording, { move: labelOf(move) });
}

/** The catalogue has each of these sentences once for every kind of rating, so that all can be translated whole. */
type SentenceGroup = 'value' | 'hint' | 'played' | 'best';

function ratingMessage(group: SentenceGroup, rating: Rating, wording: Wording, params: MessageParams): Message {
  // The code is checked against the catalogue. The parameters cannot be, since they differ from group to group.
  const makeMessage = botMessage as (code: keyof typeof botMessage.templates, params: MessageParams) => Message;
  const { share, isExact, moves } = rating;
  if (!isExact) return makeMessage(`bots.${group}-rated`, { ...params, percent: percentOf(rating) });
  if (share === 0.5) return makeMessage(`bots.${group}-draws`, params);
  const result = share === 1 ? 'wins' : 'loses';
  if (moves === undefined) return makeMessage(`bots.${group}-${result}`, params);
  const byMate = share === 1 ? 'mates' : 'mated';
  const verb = wording.isWonByMate ? byMate : result;
  return makeMessage(`bots.${group}-${verb}-in`, { ...params, moves });
}

/** An estimate is never shown as 0% or 100%, which would read as a proof. */
export function percentOf({ share }: Rating): number {
  return Math.max(1, Math.min(99, Math.round(100 * share)));
}
