import { type LinkExtras, type LinkedLine, makeAnalysisQuery } from '../../analysis/address.ts';
import type { SessionView } from '../../session/session.ts';
import { IS_APP, pageLink } from '../site.ts';
import type { Action } from '../table/actions.tsx';
import { t } from '../translate.ts';

/** Opens a line on the analysis board. An embedded table has none, and nor has a game with secrets. */
export function analyseAction(line: LinkedLine, extras?: LinkExtras): Action | undefined {
  if (!IS_APP || line.rules.secrets) return undefined;
  const href = `${pageLink('analysis', line.game.id)}?${makeAnalysisQuery(line, extras)}`;
  return { label: t('study.analyse'), icon: 'branch', href };
}

/** The same for a match, from the position after `ply` moves. It is offered whenever a review is. */
export function analyseMatchAction(view: SessionView, ply: number): Action | undefined {
  const { game, rules, options, history, names } = view;
  if (!view.canReview || rules.secrets) return undefined;
  const line = { game, rules, options, moves: history.map(({ id }) => id), state: view.stateAt(history.length) };
  return analyseAction(line, { ply, names });
}

/** Reviews a match that is still going on. It waits for the computer's move, since any change closes a review. */
export function reviewAction({ canReview, status, computers }: SessionView, onReview: () => void): Action | false {
  if (!canReview || status.kind !== 'turn') return false;
  return { label: t('play.review'), icon: 'graph', onChoose: computers[status.seat] === null ? onReview : undefined };
}
