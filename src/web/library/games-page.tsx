import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../core/result.ts';
import { Button, IconButton } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { Page } from '../components/page.tsx';
import { gamesLink, matchLink, SERVER, SITE_ROOT } from '../site.ts';
import { formatNumber, t, translate, withNames } from '../translate.ts';
import { DeleteDialog } from './delete-dialog.tsx';
import { countGames, describeFile, describePlayers, namesOf } from './describe.ts';
import { ExportGamesDialog } from './export-games-dialog.tsx';
import { GameCard } from './game-card.tsx';
import { ImportProgress } from './import/import-progress.tsx';
import { followOnlineGames } from './online-games.ts';
import { search } from './search.ts';
import type { Entry } from './stored-game.ts';
import { type Listing, useEntries } from './use-entries.ts';

const PAGE_SIZE = 24;

/** What the list shows. It is kept in the address, so that Back from a game returns to the same place. */
interface Filter {
  readonly query: string;
  /** Empty for all games, a kind of game, or `file:` and the name of an imported file. */
  readonly source: string;
  readonly page: number;
}

function filterInAddress(): Filter {
  const given = new URLSearchParams(location.search);
  const page = Math.max(1, Math.floor(Number(given.get('page'))) || 1);
  return { query: given.get('q') ?? '', source: given.get('from') ?? '', page };
}

function sourceOf(entry: Entry): string {
  if (entry.kind === 'imported') return `file:${entry.file}`;
  return entry.kind === 'online' ? 'online' : 'local';
}

function linkTo(entry: Entry): string {
  const isOnServer = SERVER && entry.kind === 'online' && !entry.isGone;
  return isOnServer && (entry.status?.kind !== 'over' || entry.offer)
    ? matchLink(entry.matchId)
    : gamesLink({ open: entry.id });
}

/** Every game that this browser has played or imported. */
export function GamesPage(): VNode {
  const listing = useEntries();
  useEffect(() => (SERVER ? followOnlineGames() : undefined), []);
  return (
    <Page title={t('library.title')}>
      {listing ? <Games listing={listing} /> : <p class="quiet">{t('library.loading')}</p>}
    </Page>
  );
}

function Games({ listing }: { readonly listing: Listing }): VNode {
  const [filter, setFilter] = useState(filterInAddress);
  const [dialog, setDialog] = useState<VNode>();
  const fileField = useRef<HTMLInputElement>(null);
  const summary = useRef<HTMLParagraphElement>(null);
  const close = (): void => setDialog(undefined);

  const all = useMemo(() => listing.all.map(({ entry }) => entry), [listing]);
  const sources = useMemo(() => new Set(all.map(sourceOf)), [all]);
  // A source's last game may have been deleted.
  const source = sources.has(filter.source) ? filter.source : '';
  const found = useMemo(
    () => search(listing.all, filter.query).filter((entry) => source === '' || sourceOf(entry) === source),
    [listing, filter.query, source],
  );
  const pages = Math.ceil(found.length / PAGE_SIZE);
  const page = Math.min(filter.page, pages);

  useEffect(() => {
    // Safari limits how often the address may change, so it waits for a pause in the typing.
    const address = gamesLink({
      q: filter.query,
      from: filter.source,
      page: filter.page > 1 ? String(filter.page) : '',
    });
    const timer = setTimeout(() => history.replaceState(null, '', address), 250);
    return () => clearTimeout(timer);
  }, [filter]);

  function turnTo(next: number): void {
    setFilter({ ...filter, page: next });
    summary.current?.focus();
    scrollTo(0, 0);
  }

  function startImport(field: HTMLInputElement): void {
    const file = field.files?.[0];
    // Otherwise choosing the same file again would not be a change.
    field.value = '';
    if (!file) return;
    function showFile(): void {
      close();
      setFilter({ query: '', source: `file:${file?.name}`, page: 1 });
    }
    setDialog(
      <Dialog heading={t('import.heading')} onClose={showFile}>
        <ImportProgress request={{ file }} onClose={showFile} />
      </Dialog>,
    );
  }

  function confirmDelete([first, ...rest]: readonly Entry[]): void {
    function onDeleted(): void {
      close();
      // The button that had the focus goes with its game.
      setTimeout(() => summary.current?.focus({ preventScroll: true }));
    }
    if (first) setDialog(<DeleteDialog entries={[first, ...rest]} onDeleted={onDeleted} onClose={close} />);
  }

  return (
    <div class="library">
      {listing.problem && (
        <p class="notice" role="alert">
          {t('library.only-recent', { problem: translate(messageOf(listing.problem)) })}
        </p>
      )}
      <div class="library-tools">
        <input
          type="search"
          aria-label={t('library.search')}
          placeholder={t('library.search-hint')}
          value={filter.query}
          onInput={({ currentTarget }) => setFilter({ ...filter, query: currentTarget.value, page: 1 })}
        />
        <SourceField
          sources={sources}
          value={source}
          onChange={(chosen) => setFilter({ ...filter, source: chosen, page: 1 })}
        />
        <Button icon="import" onClick={() => fileField.current?.click()}>
          {t('import.heading')}
        </Button>
        <Button
          icon="export"
          disabled={all.length === 0}
          onClick={() => setDialog(<ExportGamesDialog all={all} found={found} onClose={close} />)}
        >
          {t('web.export')}
        </Button>
        <input ref={fileField} type="file" hidden onChange={({ currentTarget }) => startImport(currentTarget)} />
      </div>
      <div class="library-summary">
        <p ref={summary} class="quiet" tabIndex={-1} aria-live={dialog ? 'off' : 'polite'}>
          {found.length === all.length
            ? countGames(all.length)
            : t('library.found', { found: formatNumber(found.length), games: countGames(all.length) })}
        </p>
        {source.startsWith('file:') && (
          <Button icon="delete" onClick={() => confirmDelete(all.filter((entry) => sourceOf(entry) === source))}>
            {t('library.delete-file')}
          </Button>
        )}
      </div>
      {all.length === 0 && (
        <section class="card message-card">
          <p>{t('library.empty')}</p>
          <a class="button primary" href={SITE_ROOT}>
            {t('library.choose-game')}
          </a>
        </section>
      )}
      <ul class="game-list">
        {found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((entry) => (
          <GameCard key={entry.id} entry={entry} href={linkTo(entry)}>
            <IconButton
              icon="delete"
              label={t('library.delete-game', { title: withNames(describePlayers(entry), namesOf(entry)) })}
              onClick={() => confirmDelete([entry])}
            />
          </GameCard>
        ))}
      </ul>
      {pages > 1 && (
        <nav class="library-pages" aria-label={t('library.pages')}>
          <IconButton
            icon="previous"
            label={t('library.previous-page')}
            disabled={page === 1}
            onClick={() => turnTo(page - 1)}
          />
          {t('library.page', { page: formatNumber(page), pages: formatNumber(pages) })}
          <IconButton
            icon="next"
            label={t('library.next-page')}
            disabled={page === pages}
            onClick={() => turnTo(page + 1)}
          />
        </nav>
      )}
      {dialog}
    </div>
  );
}

interface SourceFieldProps {
  readonly sources: ReadonlySet<string>;
  readonly value: string;
  readonly onChange: (source: string) => void;
}

function SourceField({ sources, value, onChange }: SourceFieldProps): VNode {
  const files = [...sources].filter((source) => source.startsWith('file:')).sort();
  return (
    <select
      aria-label={t('library.source')}
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    >
      <option value="">{t('library.all')}</option>
      {sources.has('local') && <option value="local">{t('library.local')}</option>}
      {sources.has('online') && <option value="online">{t('library.online')}</option>}
      {files.map((source) => (
        <option key={source} value={source}>
          {describeFile(source.slice('file:'.length))}
        </option>
      ))}
    </select>
  );
}
