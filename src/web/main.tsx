import { pageLanguage, t } from './translate.ts';
import './styles/index.css';
import { effect } from '@preact/signals';
import { h, render, type VNode } from 'preact';
import { playMessage } from '../i18n/en/play.ts';
import { webMessage } from '../i18n/en/web.ts';
import type { Message } from '../i18n/message.ts';
import { ErrorMessage, Page } from './components/page.tsx';
import { ignoreRepeatedPresses } from './components/repeats.ts';
import { followLanguage } from './device/language.ts';
import { theme } from './device/preferences.ts';
import { loadPageGame } from './games.ts';
import { loadHomePage } from './home/home.tsx';
import {
  DEV_STATUS,
  gamePageAt,
  isGamesPage,
  isJoinPage,
  matchIdAt,
  ONLY_GAME,
  SITE_ROOT,
  tournamentIdAt,
} from './site.ts';

/** The service worker downloads the whole app, so it waits until the page has loaded what it needs itself. */
const SERVICE_WORKER_DELAY_MS = 1000;

async function pageAt(pathname: string): Promise<VNode | null> {
  if (isGamesPage(pathname)) {
    const opened = new URLSearchParams(location.search).get('open');
    if (opened) return (await import('./library/game-page.tsx')).loadGamePage(opened);
    return h((await import('./library/games-page.tsx')).GamesPage, {});
  }
  const matchId = matchIdAt(pathname);
  if (matchId === 'new') return h((await import('./online/new-match-page.tsx')).NewMatchPage, {});
  if (matchId !== undefined) return h((await import('./online/match-page.tsx')).MatchPage, {});
  if (isJoinPage(pathname)) return h((await import('./tournament/join-page.tsx')).JoinPage, {});
  const tournamentId = tournamentIdAt(pathname);
  if (tournamentId === 'new')
    return h((await import('./tournament/new/new-tournament-page.tsx')).NewTournamentPage, {});
  if (tournamentId) return h((await import('./tournament/tournament-page.tsx')).TournamentPage, {});
  const { page, gameId: id = ONLY_GAME?.id } = gamePageAt(pathname);
  if (DEV_STATUS && page === 'play') return (await import('./dev/dev-page.tsx')).loadDevPage(DEV_STATUS);
  if (id === undefined) return loadHomePage(page);
  if (page !== 'play') {
    const loading =
      page === 'puzzles'
        ? import('./puzzles/puzzles-page.tsx').then((module) => module.loadPuzzlesPage)
        : import('./analysis/analysis-page.tsx').then((module) => module.loadAnalysisPage);
    const [game, loadPage] = await Promise.all([loadPageGame(id), loading]);
    return game ? loadPage(game) : <ErrorPage message={playMessage('local.no-such-game')} />;
  }
  const [game, { LocalPage }] = await Promise.all([loadPageGame(id), import('./local/local-page.tsx')]);
  if (game) return <LocalPage game={game} />;
  const { LostGamePage } = await import('./local/lost-game-page.tsx');
  return <LostGamePage id={id} />;
}

/** Browsers allow service workers only on HTTPS and localhost. Elsewhere the app still works, but not offline. */
async function registerServiceWorker(): Promise<void> {
  if (!import.meta.env.PROD || DEV_STATUS) return;
  const registration = await navigator.serviceWorker?.register(`${SITE_ROOT}service-worker.js`).catch(() => undefined);
  // A worker caches the catalogue of a language only when it is told that a page uses it.
  effect(() => {
    const { installing, waiting, active } = registration ?? {};
    for (const worker of [installing, waiting, active]) worker?.postMessage({ language: pageLanguage().code });
  });
}

function ErrorPage({ message }: { readonly message: Message }): VNode {
  return (
    <Page title={t('web.error-title')}>
      <ErrorMessage message={message} />
    </Page>
  );
}

ignoreRepeatedPresses(document);
const devVersion = DEV_STATUS?.version;
if (devVersion !== undefined) void import('./dev/watch.ts').then(({ reloadOnChange }) => reloadOnChange(devVersion));
effect(() => {
  document.documentElement.dataset.theme = theme.current.value;
});

// No top-level await: the chunks that are loaded here import this one, and would wait for it for ever.
followLanguage()
  .then(() => pageAt(location.pathname))
  .catch(() => <ErrorPage message={webMessage('web.game-not-loaded')} />)
  .then((page) => render(page, document.getElementById('app') as HTMLElement))
  .then(() => setTimeout(registerServiceWorker, SERVICE_WORKER_DELAY_MS));
