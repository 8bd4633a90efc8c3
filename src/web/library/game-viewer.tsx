import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { messageOf, type Problem } from '../../core/result.ts';
import { NO_SCORE } from '../../core/score.ts';
import type { Seat } from '../../core/seat.ts';
import type { Series } from '../../match/series.ts';
import { LocalSession } from '../../session/local-session.ts';
import { outcomeSentence } from '../../view/sentences.ts';
import { Page } from '../components/page.tsx';
import { useReviewScreen } from '../review/match-review.tsx';
import { gamesLink, matchLink, pageLink, SERVER, tableLink } from '../site.ts';
import { analyseMatchAction } from '../study/actions.ts';
import { type Action, ActionBar } from '../table/actions.tsx';
import { ExportDialog } from '../table/export-dialog.tsx';
import type { TableTools } from '../table/state.ts';
import { Table } from '../table/table.tsx';
import { t, translate } from '../translate.ts';
import { describeDate, describeSource } from './describe.ts';
import { readImported } from './open-game.ts';
import { loadOnTable } from './put-on-table.ts';
import { entryOf, type StoredGame } from './stored-game.ts';

/** A game of the library, to step through, review and export. Its prompt is always up, so nobody can move. */
export function GameViewer({ stored, series }: { readonly stored: StoredGame; readonly series: Series }): VNode {
  const session = useMemo(() => new LocalSession(series), [series]);
  const { view } = session;
  const { game, status, scene } = view;
  const imported = useMemo(() => (stored.kind === 'imported' ? readImported(game, stored) : undefined), [stored]);
  const review = useReviewScreen(view);
  const [exportedPly, setExportedPly] = useState<number>();
  const [problem, setProblem] = useState<Problem>();

  async function playOn(): Promise<void> {
    if (!imported?.transcript.ok) return;
    const loaded = await loadOnTable(game, imported.transcript.value, stored.id);
    if (loaded.ok) location.assign(tableLink(game.id));
    else setProblem(loaded.error);
  }

  const sentence = status.kind === 'over' ? translate(outcomeSentence(status, scene, [])) : t('library.unfinished');
  const notices = problem ? [messageOf(problem)] : (imported?.warnings ?? []);
  const entry = entryOf(stored);
  const isOver = status.kind === 'over';

  // The computer must not help in an online match that is still being played.
  const allowsAnalysis = isOver || stored.kind !== 'online' || stored.isGone === true;

  /** An imported game is opened from the library, since a link to its moves would leave out its comments. */
  function importedLink(ply: number): { readonly href: string } | undefined {
    const query = new URLSearchParams({ open: stored.id, ply: String(ply) });
    return imported && { href: `${pageLink('analysis', game.id)}?${query}` };
  }
  function analyse(ply: number): Action | undefined {
    const action = analyseMatchAction(view, ply);
    return action && { ...action, ...importedLink(ply) };
  }
  const actions = (tools: TableTools): VNode => (
    <ActionBar
      tools={tools}
      shown={[
        allowsAnalysis && view.history.length > 0 && { label: t('play.review'), icon: 'graph', onChoose: review.open },
        allowsAnalysis && analyse(tools.ply),
        game.exchange && { label: t('web.export'), icon: 'export', onChoose: () => setExportedPly(tools.ply) },
        imported && !isOver && { label: t('library.play-on'), icon: 'next', onChoose: () => void playOn() },
        SERVER &&
          stored.kind === 'online' &&
          !stored.isGone && { label: t('library.open-match'), icon: 'link', href: matchLink(stored.matchId) },
        { label: t('library.title'), icon: 'games', href: gamesLink() },
      ]}
      inMenu={[]}
    />
  );
  return (
    <Page title={translate(game.title)} isTable>
      <Table
        session={session}
        view={{ ...view, score: NO_SCORE }}
        storageKey={stored.id}
        prompt={{ id: 'stored', sentence }}
        notices={
          notices.length > 0 ? (
            <p class="notice" role="alert">
              {notices.map(translate).join(' ')}
            </p>
          ) : (
            <p class="quiet byline">{[describeSource(entry), describeDate(entry)].filter(Boolean).join(' · ')}</p>
          )
        }
        actions={actions}
        reviewContext={{
          ownSeats: seatsPlayedIn(stored),
          analyse: (moves, isAside) => (isAside ? undefined : importedLink(moves.length)),
        }}
        onCloseReview={review.isOpen ? review.close : undefined}
      />
      {exportedPly !== undefined && (
        <ExportDialog
          game={game}
          transcript={view.transcript()}
          ply={exportedPly}
          original={stored.kind === 'imported' ? { format: stored.notation, text: stored.text } : undefined}
          onClose={() => setExportedPly(undefined)}
        />
      )}
    </Page>
  );
}

/** For a match at one screen, its own record says which seats were people's. */
function seatsPlayedIn(stored: StoredGame): readonly Seat[] | undefined {
  if (stored.kind === 'online') return [stored.seat];
  return stored.kind === 'local' && stored.record.imported !== 'game' ? undefined : [];
}
