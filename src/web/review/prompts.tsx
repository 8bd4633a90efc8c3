// What the banner says during a review.

import { findTurningPoints, type TurningPoint } from '../../bots/review/compare.ts';
import { changesResult, hastensLoss, judge, lossOf } from '../../bots/review/judgement.ts';
import { describeComparison, describeError } from '../../bots/review/sentences.ts';
import type { Ply } from '../../core/game.ts';
import { describeMoves } from '../../core/moves.ts';
import { moveNumber, nameOf } from '../../view/sentences.ts';
import { Button } from '../components/button.tsx';
import type { Prompt } from '../table/state.ts';
import { asSentence, joinSentences, moveText, moveTextAmong, numberedMoveText } from '../table/wording.ts';
import { t, translate } from '../translate.ts';
import type { Review, ReviewedGame } from './use-review.ts';

export function movePrompt({ rules, history, stateAt }: ReviewedGame, review: Review, ply: number): Prompt {
  const [move, comparison] = [history[ply - 1], review.moves[ply - 1]];
  const say = (sentence: string): Prompt => ({ id: 'review', sentence });
  if (!move) return say(t('play.at-start'));
  if (move.seat === null) return say(asSentence(moveText(move.label)));
  if (!comparison) return say(t('spoken.played', { player: nameOf(move.seat), move: moveText(move.label) }));
  const judgement = judge(comparison);
  // Among estimates, a move that is a little better is mostly noise, and would read as a reproach.
  const isWorthNaming = judgement || comparison.best.value.isExact;
  const labelOf = moveTextAmong(describeMoves(rules, stateAt(ply - 1)));
  const sentences = describeComparison(comparison, labelOf, rules, { namesBest: Boolean(isWorthNaming) });
  return say(judgement ? translate(describeError(judgement, sentences)) : translate(sentences));
}

/** Names the move that decided the game, or else the largest error of all. */
export function summaryPrompt(game: ReviewedGame, review: Review, goTo: (ply: number) => void): Prompt {
  if (review.problem) return { id: 'review', sentence: translate(review.problem) };
  const { losing, earlier } = findLosingMoves(game, review);
  const errors = review.moves.flatMap((move) => (move && judge(move) ? move : []));
  const point = losing ?? errors.sort((a, b) => lossOf(b) - lossOf(a))[0];
  const pending = review.progress < 1 ? t('review.pending') : undefined;
  if (!point) return { id: 'review', sentence: pending ?? t('review.no-errors') };

  const named = { player: nameOf(point.seat), move: labelAt(game, point.ply) };
  const sentence = earlier
    ? t('review.losing-moves', { ...named, earlier: labelAt(game, earlier.ply) })
    : t(losing ? 'review.losing-move' : 'review.largest-error', named);
  const controls = (
    <Button primary onClick={() => goTo(point.ply + 1)}>
      {t('review.show')}
    </Button>
  );
  return { id: 'review', sentence: joinSentences(pending, sentence), controls };
}

/**
 * The loser's last turning point. In a game such as Connect Four, that may only have allowed a distant loss, which a
 * later move brought near. The later move is then the one that a person would blame, and the other is `earlier`.
 */
function findLosingMoves(
  { rules, winner }: ReviewedGame,
  { reviewed, moves }: Review,
): Partial<Record<'losing' | 'earlier', TurningPoint | undefined>> {
  if (!reviewed || (winner !== 0 && winner !== 1)) return {};
  const last = findTurningPoints(reviewed).findLast((move) => move.seat !== winner && changesResult(move));
  const later = moves
    .slice((last?.ply ?? -1) + 1)
    .findLast((move) => move && move.seat !== winner && hastensLoss(move));
  return later && rules.hasRoughEvaluation ? { losing: later, earlier: last } : { losing: last };
}

function labelAt({ history }: ReviewedGame, ply: number): string {
  const played = history[ply] as Ply;
  return numberedMoveText({
    ...played,
    ...(played.number === undefined && { number: moveNumber(history, ply), seat: 0 }),
  });
}
