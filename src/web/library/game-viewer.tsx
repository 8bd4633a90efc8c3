import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Game } from '../../core/game.ts';
import { messageOf, type Problem } from '../../core/result.ts';
import type { Series } from '../../match/series.ts';
import { LocalSession } from '../../session/local-session.ts';
import { outcomeSentence } from '../../view/sentences.ts';
import { Button } from '../components/button.tsx';
import { Page } from '../components/page.tsx';
import { gamesLink, matchLink, SERVER, tableLink } from '../site.ts';
import { ExportDialog } from '../table/export-dialog.tsx';
import { Table } from '../table/table.tsx';
import { t, translate } from '../translate.ts';
import { readImported } from './open-game.ts';
import { loadOnTable } from './put-on-table.ts';
import type { StoredGame } from './stored-game.ts';

/** The same game, except that its export gives an imported game's own text, with its comments and variations. */
function withOwnText(game: Game, stored: StoredGame): Game {
  const { exchange } = game;
  if (!exchange || stored.kind !== 'imported') return game;
  const write: typeof exchange.write = (transcript, ply) =>
    exchange
      .write(transcript, ply)
      .map((each) => (each.format === stored.notation ? { ...each, text: stored.text } : each));
  return { ...game, exchange: { ...exchange, write } };
}

/** A game of the library, to step through, review and export. Its prompt is always up, so nobody can move. */
export function GameViewer({ stored, series }: { readonly stored: StoredGame; readonly series: Series }): VNode {
  const session = useMemo(() => new LocalSession(series), [series]);
  const { view } = session;
  const { game, status, scene } = view;
  const imported = useMemo(() => (stored.kind === 'imported' ? readImported(game, stored) : undefined), [stored]);
  const [isReviewing, setReviewing] = useState(false);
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
  return (
    <Page title={game.title}>
      {notices.length > 0 && (
        <p class="notice" role="alert">
          {notices.map(translate).join(' ')}
        </p>
      )}
      <Table
        session={session}
        view={view}
        storageKey={stored.id}
        prompt={{ id: 'stored', sentence }}
        onCloseReview={isReviewing ? () => setReviewing(false) : undefined}
        controls={({ ply }) => (
          <section class="card controls" aria-label={t('play.controls')}>
            <div class="control-buttons">
              {view.history.length > 0 && <Button onClick={() => setReviewing(true)}>{t('play.review')}</Button>}
              {game.exchange && (
                <Button icon="export" onClick={() => setExportedPly(ply)}>
                  {t('web.export')}
                </Button>
              )}
              {imported && status.kind !== 'over' && (
                <Button onClick={() => void playOn()}>{t('library.play-on')}</Button>
              )}
              {SERVER && stored.kind === 'online' && !stored.isGone && (
                <a class="button" href={matchLink(stored.matchId)}>
                  {t('library.open-match')}
                </a>
              )}
              <a class="button" href={gamesLink()}>
                {t('library.title')}
              </a>
            </div>
          </section>
        )}
      />
      {exportedPly !== undefined && (
        <ExportDialog
          game={withOwnText(game, stored)}
          transcript={view.transcript()}
          ply={exportedPly}
          onClose={() => setExportedPly(undefined)}
        />
      )}
    </Page>
  );
}
