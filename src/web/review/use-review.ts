import { useEffect, useMemo, useState } from 'preact/hooks';
import type { PlayedLine } from '../../analysis/analysis.ts';
import { type Comparisons, compareMoves, type Reviewed } from '../../bots/review/compare.ts';
import { Reviewer } from '../../bots/review/reviewer.ts';
import { messageOf } from '../../core/result.ts';
import type { Scene } from '../../core/scene.ts';
import type { BySeat, Seat } from '../../core/seat.ts';
import { maskForMover } from '../../core/secrets.ts';
import { webMessage } from '../../i18n/en/web.ts';
import type { Message } from '../../i18n/message.ts';
import type { PositionView } from '../../session/session.ts';
import { askComputer } from '../computer/ask.ts';

/** A game as the review needs it. It must be the same object for as long as the review is open. */
export interface ReviewedGame extends PlayedLine, Pick<PositionView, 'game' | 'options' | 'loadPositions'> {
  readonly names: BySeat<string>;
  /** The seats that were played from this browser. Their mistakes come back as puzzles. */
  readonly ownSeats: readonly Seat[];
  /** In a game with secrets, the seats whose moves can be rated. */
  readonly knownSeats?: readonly Seat[];
  readonly facing: Seat;
  /** Who won, if that is known. */
  readonly winner: Seat | null | undefined;
  /** See `AnalysisHeader.position`. */
  readonly position?: string | undefined;
  sceneAt(ply: number): Scene;
}

interface Ratings {
  /** There is none until the game's positions are at hand. */
  readonly reviewed?: Reviewed;
  /** From 0 to 1. */
  readonly progress: number;
  readonly problem?: Message | string;
}

export interface Review extends Ratings, Comparisons {}

/** In sessionStorage, so that coming back from the analysis board does not start the review again. */
const LAST_REVIEW_KEY = 'twoply:last-review';
const SHOWN_PLY_KEY = 'twoply:review-ply';

/** Reviews a game in the worker, and gives what is known so far. */
export function useReview(game: ReviewedGame): Review {
  const [ratings, setRatings] = useState<Ratings>({ progress: 0 });
  useEffect(() => {
    const search = new AbortController();
    void review(game, search.signal, setRatings);
    return () => search.abort();
  }, [game]);
  return useMemo(
    () => ({ ...ratings, ...(ratings.reviewed ? compareMoves(ratings.reviewed) : { moves: [], values: [] }) }),
    [ratings],
  );
}

/** Restores the move that was shown before a reload or a visit to the analysis board. Closing a review forgets it. */
export function useKeptPly(
  game: ReviewedGame,
  { reviewed }: Review,
  ply: number | undefined,
  restore: (ply: number) => void,
): void {
  useEffect(() => {
    const kept = reviewed && readKept<number>(SHOWN_PLY_KEY, game);
    if (kept !== undefined) restore(kept);
  }, [reviewed !== undefined]);
  useEffect(() => {
    if (ply !== undefined) keep(SHOWN_PLY_KEY, game, ply);
  }, [ply]);
  useEffect(() => () => keep(SHOWN_PLY_KEY, game, undefined), []);
}

async function review(subject: ReviewedGame, signal: AbortSignal, onChange: (ratings: Ratings) => void): Promise<void> {
  const { game, options, rules, history } = subject;
  if ((await subject.loadPositions?.(0, history.length)) === false) {
    return onChange({ progress: 1, problem: webMessage('web.positions-not-loaded') });
  }
  const known = rules.secrets ? undefined : readKept<Reviewed>(LAST_REVIEW_KEY, subject);
  if (known) return onChange({ reviewed: known, progress: 1 });

  const reviewer = new Reviewer(subject);
  for (let request = reviewer.next(); request; request = reviewer.next()) {
    const { reviewed, progress } = reviewer;
    onChange({ reviewed, progress });
    const startedAt = performance.now();
    const state = maskForMover(rules, subject.stateAt(request.ply));
    const answer = await askComputer({ game, options, state, task: 'assess', settings: request.settings }, signal);
    if (!answer.ok) return onChange({ reviewed, progress: 1, problem: messageOf(answer.error) });
    reviewer.record(request, answer.value, performance.now() - startedAt);
  }
  onChange({ reviewed: reviewer.reviewed, progress: 1 });
  if (!rules.secrets) keep(LAST_REVIEW_KEY, subject, reviewer.reviewed);
}

function identify({ game, options, position, history }: ReviewedGame): string {
  return JSON.stringify([game.id, game.edition, options, position, history.map(({ id }) => id)]);
}

function readKept<Value>(key: string, game: ReviewedGame): Value | undefined {
  try {
    const kept = JSON.parse(sessionStorage.getItem(key) ?? 'null');
    // JSON has written `null` for each position that has no assessment.
    return kept?.game === identify(game)
      ? JSON.parse(kept.text, (name, value) => (name === 'winner' ? value : (value ?? undefined)))
      : undefined;
  } catch {
    return undefined;
  }
}

function keep(key: string, game: ReviewedGame, value: unknown): void {
  try {
    sessionStorage.setItem(key, JSON.stringify({ game: identify(game), text: JSON.stringify(value ?? null) }));
  } catch {
    // Without storage, the game is only reviewed again.
  }
}
