// The page that `twoply league --out` writes. vite.league.config.ts builds it, and cli/league/page.ts fills it in.
import '../styles/index.css';
import './league.css';
import { effect } from '@preact/signals';
import { render, type VNode } from 'preact';
import { followLanguage } from '../device/language.ts';
import { theme } from '../device/preferences.ts';
import { setPageGame } from '../translate.ts';
import { BotGames } from './bot-games.tsx';
import { Crosstable } from './crosstable.tsx';
import { findBot, type League, loadLeague } from './league.ts';
import { Replay } from './replay.tsx';
import { useRoute } from './route.ts';
import { text } from './text.ts';

function LeaguePage({ league }: { readonly league: League }): VNode {
  const route = useRoute();
  const played = league.games.find(({ number }) => number === route.game);
  if (played) return <Replay key={played.number} league={league} played={played} route={route} />;
  const bot = findBot(league, route.bot);
  if (bot) return <BotGames key={bot.id} league={league} bot={bot} route={{ ...route, game: undefined }} />;
  return <Crosstable league={league} />;
}

effect(() => {
  document.documentElement.dataset.theme = theme.current.value;
});

Promise.all([loadLeague(), followLanguage()])
  .then(([league]) => {
    setPageGame(league.game);
    return <LeaguePage league={league} />;
  })
  .catch((error: unknown) => <p class="notice">{text('league.not-loaded', { error: String(error) })}</p>)
  .then((page) => render(page, document.getElementById('app') as HTMLElement));
