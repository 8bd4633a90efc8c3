import './styles/index.css';
import { h, render, type VNode } from 'preact';
import { loadGame } from '../games/catalogue.ts';
import { Page, Trouble } from './chrome/page.tsx';
import { Home } from './home/home.tsx';
import { gameIdAt, matchIdAt } from './site.ts';

async function pageAt(pathname: string): Promise<VNode> {
  const matchId = matchIdAt(pathname);
  if (matchId === 'new') return h((await import('./online/new-match-page.tsx')).NewMatchPage, {});
  if (matchId !== undefined) return h((await import('./online/match-page.tsx')).MatchPage, {});
  const id = gameIdAt(pathname);
  if (id === undefined) return <Home />;
  const [game, { LocalPage }] = await Promise.all([loadGame(id), import('./local/local-page.tsx')]);
  return game ? <LocalPage game={game} /> : troublePage('There is no such game.');
}

function troublePage(message: string): VNode {
  return (
    <Page title="Sorry">
      <Trouble message={message} />
    </Page>
  );
}

// No top-level await: the chunks that are loaded here import this one, and would wait for it for ever.
pageAt(location.pathname)
  .catch(() => troublePage('The game could not be loaded. Check your connection, then reload the page.'))
  .then((page) => render(page, document.getElementById('app') as HTMLElement));
