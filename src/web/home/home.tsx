import type { FunctionComponent, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { GAME_PAGES, type GamePreview } from '../../protocol/site.ts';
import { Page } from '../components/page.tsx';
import { storedKeys, watchStoredPrefix } from '../device/storage.ts';
import {
  type GamePage,
  gamesLink,
  isOffered,
  joinLink,
  newMatchLink,
  newTournamentLink,
  pageLink,
  SERVED_GAMES,
  SERVER,
  SITE_ROOT,
} from '../site.ts';
import { t, translate } from '../translate.ts';
import { MyTournaments } from './my-tournaments.tsx';
import { Picture } from './picture.tsx';
import { OFFERED } from './previews.ts';

/** The built-in games that are drawn as chess share one card, which the first of them heads. */
const [CHESS, ...CHESS_VARIANTS] = OFFERED.filter(
  (game) => game.scene.theme === 'chess' && !SERVED_GAMES.includes(game),
);

/** The list of games to continue needs the library and the rules, so it loads only once this browser has a game. */
async function loadMyGames(): Promise<FunctionComponent | undefined> {
  if (['table:', 'retired:', 'match:'].flatMap(storedKeys).length === 0) return undefined;
  // If it cannot be loaded, the rest of the page still works.
  return (await import('./my-games.tsx').catch(() => undefined))?.MyGames;
}

/** The games to play, or those that have puzzles or an analysis board. */
export async function loadHomePage(page: GamePage): Promise<VNode> {
  return <Home page={page} myGames={await loadMyGames()} />;
}

function Home({ page, myGames }: { readonly page: GamePage; readonly myGames: FunctionComponent | undefined }): VNode {
  const [MyGames, setMyGames] = useState(() => myGames);
  useEffect(() => {
    if (MyGames) return undefined;
    // The first game may be started in another tab.
    return watchStoredPrefix('', () => void loadMyGames().then((loaded) => setMyGames(() => loaded)));
  }, [MyGames]);

  return (
    <Page>
      {SERVER && <MyTournaments />}
      <div class="welcome">
        <h1>{t('web.welcome-heading')}</h1>
        <p>{t('web.welcome')}</p>
        {SERVER && (
          <a class="button primary" href={newMatchLink()}>
            {t('web.play-by-link')}
          </a>
        )}
      </div>
      {MyGames && <MyGames />}
      {SERVER && (
        <p class="home-links club-links">
          <a class="home-link" href={newTournamentLink()}>
            {t('web.run-tournament')}
          </a>
          <a class="home-link" href={joinLink()}>
            {t('web.join-tournament')}
          </a>
        </p>
      )}
      <nav class="tabs" aria-label={t('web.activities')}>
        {GAME_PAGES.map((each) => (
          <a key={each} href={pageLink(each)} aria-current={each === page ? 'page' : undefined}>
            {t(`web.activity-${each}`)}
          </a>
        ))}
      </nav>
      <ul class="gallery">
        {OFFERED.filter((game) => !CHESS_VARIANTS.includes(game) && hasPage(game, page)).map((game) => (
          <GalleryCard key={game.id} page={page} game={game} variants={game === CHESS ? CHESS_VARIANTS : []} />
        ))}
      </ul>
      <p class="home-links">
        <a class="home-link" href={gamesLink()}>
          {t('web.saved-games')}
        </a>
        {SERVER && isOffered('battle') && (
          <a class="home-link" href={`${SITE_ROOT}battle/`}>
            {t('web.plain-battle')}
          </a>
        )}
      </p>
    </Page>
  );
}

function hasPage({ hasSecrets, startsByChance }: GamePreview, page: GamePage): boolean {
  return page === 'play' || !(hasSecrets || (page === 'puzzles' && startsByChance));
}

function GalleryCard({
  page,
  game,
  variants,
}: {
  readonly page: GamePage;
  readonly game: GamePreview;
  readonly variants: readonly GamePreview[];
}): VNode {
  const hasVariants = variants.length > 0;
  return (
    <li class="card" data-wide={hasVariants || undefined}>
      <div class="gallery-game">
        <Picture scene={game.scene} />
        <h2>
          <a href={pageLink(page, game.id)}>{translate(game.title)}</a>
        </h2>
        <p>{translate(game.summary ?? '')}</p>
      </div>
      {hasVariants && (
        <ul class="variants" aria-label={t('web.variants', { game: game.title })}>
          {variants.map(({ id, title, summary, scene }) => (
            <li key={id}>
              <a href={pageLink(page, id)} title={summary && translate(summary)}>
                <Picture scene={scene} />
                {translate(title)}
              </a>
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}
