import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Seat } from '../../core/seat.ts';
import type { SessionView } from '../../session/session.ts';
import { type Screen, useScreen } from '../device/history.ts';
import { offerSentence } from '../table/prompts.tsx';
import { type Analyse, ReviewScreen } from './review-screen.tsx';
import type { ReviewedGame } from './use-review.ts';

/** What a page knows of a match that its session does not. */
export interface ReviewContext {
  /** The seats that the user played, if those are not the view's own, as in an imported game. */
  readonly ownSeats?: readonly Seat[] | undefined;
  /** With `null`, the review does not lead to the analysis board. */
  readonly analyse?: Analyse | null | undefined;
}

interface MatchReviewProps extends ReviewContext {
  readonly view: SessionView;
  onClose(): void;
}

/** Whether the review of a match is open. A move, a result or another match closes it. */
export function useReviewScreen({ matchNumber, history, status }: SessionView): Screen {
  return useScreen('review', `${matchNumber} ${history.length} ${history.at(-1)?.id} ${status.kind}`);
}

/** The review of a session's match. */
export function MatchReview({ view, ownSeats = view.ownSeats, analyse, onClose }: MatchReviewProps): VNode {
  const game = useMemo((): ReviewedGame => {
    const { status, viewer } = view;
    const facing = viewer ?? (ownSeats.length === 1 ? ownSeats[0] : undefined) ?? 0;
    const winner = status.kind === 'over' ? status.winner : undefined;
    const { game, rules, options, names, history, ending, stateAt, sceneAt, loadPositions } = view;
    const played = { game, rules, options, names, history, ending, stateAt, sceneAt, loadPositions };
    return { ...played, ownSeats, knownSeats: view.ownSeats, facing, winner };
  }, []);
  return <ReviewScreen game={game} analyse={analyse} news={offerSentence(view)} onClose={onClose} />;
}
