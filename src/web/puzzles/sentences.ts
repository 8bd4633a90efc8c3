// What the banner says during an exercise.

import { isLoss, isWin, type RatedMove } from '../../bots/rating.ts';
import { SHORT_WIN } from '../../bots/review/judgement.ts';
import { describeMove } from '../../bots/review/sentences.ts';
import type { GameInfo, MoveInfo } from '../../core/game.ts';
import { describeMoves } from '../../core/moves.ts';
import { type Attempt, movesLeft, stateAfter } from '../../puzzles/attempt.ts';
import { sideName } from '../../view/sentences.ts';
import { joinSentences, moveText, moveTextAmong } from '../table/wording.ts';
import { t, translate } from '../translate.ts';

/** `hint` is the move to find, if the solver has asked for help with it. */
export function attemptSentence(game: GameInfo, attempt: Attempt, hint: MoveInfo | undefined): string {
  const { phase, exercise, tried, isClean } = attempt;
  const { rules, mistake } = exercise;
  const textOf = (id: string): string => moveTextAmong(describeMoves(rules, exercise.state))(id);
  const describe = (move: RatedMove): string => translate(describeMove(move, textOf, rules));
  // "Right. E4 loses in 7" would sound like a contradiction.
  const praise = (move: RatedMove): string =>
    isLoss(move.value) ? t('puzzles.holds-out', { move: textOf(move.move) }) : describe(move);

  switch (phase) {
    case 'solving':
      return hint ? hintSentence(hint) : taskSentence(game, attempt);
    case 'replying':
      return t('puzzles.right');
    case 'checking':
      return t('puzzles.checking');
    case 'wrong':
      return mistake && tried
        ? joinSentences(
            t(tried.move === mistake.played.move ? 'puzzles.same-move' : 'puzzles.not-enough'),
            describe(tried),
          )
        : refutationSentence(attempt);
    case 'solved':
      if (!mistake) return t(isClean ? 'puzzles.solved' : 'puzzles.solved-with-help');
      return joinSentences(t(tried ? 'puzzles.as-good' : 'puzzles.right'), praise(tried ?? mistake.best));
    case 'revealed':
      return mistake ? praise(mistake.best) : t('puzzles.revealed');
  }
}

function taskSentence(game: GameInfo, attempt: Attempt): string {
  const { rules, state, seat, mistake } = attempt.exercise;
  const side = sideName(game, seat);
  if (mistake) {
    return t('puzzles.find-better', { side, move: moveTextAmong(describeMoves(rules, state))(mistake.played.move) });
  }
  const task = t(rules.isWonByMate ? 'puzzles.find-mate' : 'puzzles.find-win', { side, moves: movesLeft(attempt) });
  return joinSentences(attempt.rightSteps > 0 ? t('puzzles.right') : undefined, task);
}

/** A move of several picks is given away only by its first. */
function hintSentence({ picks: [first = '', second], label }: MoveInfo): string {
  return second === undefined
    ? t('puzzles.hint-move', { move: moveText(label) })
    : t('puzzles.hint-piece', { cell: first });
}

/** Says what the wrong move leads to, and names the reply that brings that about. */
function refutationSentence(attempt: Attempt): string {
  const { exercise, steps, rightSteps, tried } = attempt;
  const [wrong, answer] = steps.slice(rightSteps);
  const [move, reply] = [moveText(wrong?.ply.label ?? ''), answer && moveText(answer.ply.label)];
  const { value } = tried as RatedMove;
  if (reply === undefined) {
    const status = exercise.rules.status(stateAfter(attempt, steps.length));
    if (status.kind !== 'over') return t('puzzles.misses', { move });
    return t(status.winner === null ? 'puzzles.draws-at-once' : 'puzzles.loses-at-once', { move });
  }
  if (isWin(value)) return t('puzzles.too-slow', { move, reply });
  // A distant loss cannot be seen in the few moves that are shown.
  if (isLoss(value) && (value.moves ?? 0) > SHORT_WIN) return t('puzzles.loses-slowly', { move, reply });
  if (isLoss(value)) return t('puzzles.loses-to', { move, reply });
  return t(value.isExact ? 'puzzles.drawn-by' : 'puzzles.held-by', { move, reply });
}
