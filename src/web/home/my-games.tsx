import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { recordedOutcome } from '../../match/record.ts';
import { storedKeys, watchStoredPrefix } from '../device/storage.ts';
import { isDue } from '../library/describe.ts';
import { GameCard } from '../library/game-card.tsx';
import { copyToLibrary, readSeries } from '../library/local-storage.ts';
import { followOnlineGames, isLive } from '../library/online-games.ts';
import { entryOf, hasBegun, type LocalGame, localGameOf, type OnlineGame } from '../library/stored-game.ts';
import { gamesLink, matchLink, SERVER, tableLink } from '../site.ts';
import { t } from '../translate.ts';

/** More than this are shown only if they wait for the player. */
const MAX_SHOWN = 6;

/** The unfinished match of each table. */
function gamesOnTables(): LocalGame[] {
  const current = storedKeys('table:').flatMap((key) => readSeries(key)?.records?.at(-1) ?? []);
  return current.filter((record) => hasBegun(record) && !recordedOutcome(record.events)).map(localGameOf);
}

/** First what waits for this player, then the other online matches, the tables, and matches that have just ended. */
function rank(game: LocalGame | OnlineGame): number {
  if (game.kind === 'local') return 2;
  if (isDue(game)) return 0;
  return game.status?.kind === 'over' ? 3 : 1;
}

/** The games that can be continued, which follow the server and the other tabs. */
export function MyGames(): VNode | null {
  const [local, setLocal] = useState(gamesOnTables);
  const [online, setOnline] = useState<readonly OnlineGame[]>([]);
  useEffect(() => watchStoredPrefix('table:', () => setLocal(gamesOnTables())), []);
  useEffect(() => (SERVER ? followOnlineGames(setOnline) : undefined), []);
  // If this fails, localStorage keeps the games, and the tables and the list of games say so.
  useEffect(() => void copyToLibrary(), []);

  const shown = [...online.filter((game) => isLive(game) && !game.isGone), ...local]
    .sort((first, second) => rank(first) - rank(second) || second.at - first.at)
    .filter((game, index) => index < MAX_SHOWN || rank(game) === 0);
  if (shown.length === 0) return null;
  return (
    <section class="my-games" aria-labelledby="my-games">
      <header>
        <h2 id="my-games">{t('web.continue')}</h2>
        <a class="home-link" href={gamesLink()}>
          {t('web.all-your-games')}
        </a>
      </header>
      <ul class="game-list">
        {shown.map((game) => (
          <GameCard
            key={game.id}
            entry={entryOf(game)}
            stored={game}
            href={game.kind === 'online' ? matchLink(game.matchId) : tableLink(game.game)}
          />
        ))}
      </ul>
    </section>
  );
}
