import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { opponent } from '../../core/seat.ts';
import { describeRating, type LeagueGame, type LeagueStanding } from '../../view/league-report.ts';
import { sideName } from '../../view/sentences.ts';
import { Button } from '../components/button.tsx';
import { SelectField } from '../components/fields.tsx';
import { formatNumber, translate } from '../translate.ts';
import { gamesOf, type League, namesIn, resultFor, seatOf } from './league.ts';
import { linkTo, RESULTS, type Route } from './route.ts';
import { Screen } from './screen.tsx';
import { describeReason, text } from './text.ts';

/** A list of thousands would be slow to draw, so it grows by this many games at a time. */
const PAGE_SIZE = 100;

interface BotGamesProps {
  readonly league: League;
  readonly bot: LeagueStanding;
  readonly route: Route;
}

/** One bot's games, with filters for the opponent and the result. */
export function BotGames({ league, bot, route }: BotGamesProps): VNode {
  const [shownCount, setShownCount] = useState(PAGE_SIZE);
  const { standings } = league;
  const games = gamesOf(league, route);
  const opponents = standings.filter((other) => other !== bot);
  const summary = {
    rank: bot.rank,
    bots: standings.length,
    points: formatNumber(bot.points),
    rating: describeRating(bot),
  };
  // A change of filter replaces the address, so that Back leads to the crosstable.
  const filter = (change: Route): void => location.replace(linkTo({ ...route, ...change }));

  return (
    <Screen title={bot.name} back={{ label: text('league.crosstable'), href: linkTo({}) }}>
      <p>{text('league.bot-summary', summary)}</p>
      <div class="league-filters">
        <SelectField
          label={text('league.result')}
          value={route.result ?? ''}
          onChange={(value) => filter({ result: RESULTS.find((each) => each === value) })}
          choices={[
            ['', text('league.any-result')],
            ...RESULTS.map((result) => [result, text(`league.${result}`)] as const),
          ]}
        />
        <SelectField
          label={text('league.opponent')}
          value={String(route.against ?? '')}
          onChange={(value) => filter({ against: Number(value) || undefined })}
          choices={[['', text('league.any-opponent')], ...opponents.map(({ id, name }) => [String(id), name] as const)]}
        />
      </div>
      {games.length === 0 ? (
        <p class="quiet">{text('league.no-games')}</p>
      ) : (
        <ol class="card league-games" aria-label={text('league.games')}>
          {games.slice(0, shownCount).map((game) => (
            <GameLink key={game.number} league={league} game={game} route={route} />
          ))}
        </ol>
      )}
      {games.length > shownCount && (
        <Button onClick={() => setShownCount(shownCount + PAGE_SIZE)}>
          {text('league.show-more', { count: games.length - shownCount })}
        </Button>
      )}
    </Screen>
  );
}

function GameLink({ league, game, route }: Omit<BotGamesProps, 'bot'> & { readonly game: LeagueGame }): VNode {
  const seat = seatOf(game, route.bot);
  const names = namesIn(league, game);
  const result = resultFor(game, seat);
  const details = [
    text('league.game', { number: game.number }),
    translate(sideName(league.game, seat)),
    text('league.plies', { count: game.moves.length }),
    describeReason(game, names),
  ];
  return (
    <li>
      <a class="league-game-link" href={linkTo({ ...route, game: game.number })}>
        <strong data-outcome={result}>{text(`league.${result}`)}</strong>{' '}
        <span>{text('league.against', { opponent: names[opponent(seat)] })}</span> <small>{details.join(' · ')}</small>
      </a>
    </li>
  );
}
