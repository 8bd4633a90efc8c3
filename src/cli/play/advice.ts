import { assess, reviewGame } from '../../bots/blocking.ts';
import { findTurningPoints } from '../../bots/review/compare.ts';
import { describeComparison, describeHint } from '../../bots/review/sentences.ts';
import { fillNames } from '../../core/scene.ts';
import { plainText } from '../../core/text.ts';
import type { Match } from '../../match/match.ts';
import { NO_RULES } from '../../match/replay.ts';
import { labelAmong, moveNumber } from '../../view/sentences.ts';
import { Progress } from '../terminal/progress.ts';

export function hintText(match: Match): string {
  const assessment = match.legalMoves.length > 0 ? assess(match) : undefined;
  if (assessment?.ok)
    return plainText(describeHint(assessment.value.best, labelAmong(match.legalMoves), match.rules).text);
  return assessment?.error.message ?? 'There is no move to make.';
}

export function reviewText(match: Match): string {
  const { rules, history, names } = match;
  if (rules === NO_RULES) return 'This game cannot be reviewed, since its options are refused.';
  if (rules.secrets && match.status.kind !== 'over') return 'A review would give secrets away. Ask after the game.';
  const progress = new Progress();
  const reviewed = reviewGame(match, {
    onProgress: (share) => progress.update(() => `Reviewing: ${Math.floor(100 * share)}%`),
  });
  progress.clear();
  const lines = findTurningPoints(reviewed).map((point) => {
    const comparison = describeComparison(point, labelAmong(match.movesAt(point.ply)), rules).text;
    return plainText(`Move ${moveNumber(history, point.ply)}: ${fillNames(comparison, names)}`);
  });
  return lines.join('\n') || 'No move changed the result.';
}
