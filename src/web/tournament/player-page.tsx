import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { PlayerId } from '../../tournament/board.ts';
import type { BoardPlace } from '../../tournament/events.ts';
import type { LoggedRuling, Tournament } from '../../tournament/tournament.ts';
import { Button } from '../components/button.tsx';
import { updateCredentials } from '../online/credentials.ts';
import { OnlineTable } from '../online/match-page.tsx';
import { tournamentLink } from '../site.ts';
import { translate } from '../translate.ts';
import { readTournamentCredentials } from './credentials.ts';
import { Overview } from './overview.tsx';
import { describeRuling, rulingMessage, say } from './text.ts';
import type { OpenFeed } from './use-feed.ts';

interface PlayerPageProps {
  readonly id: string;
  readonly token: string;
  readonly player: PlayerId;
  readonly feed: OpenFeed;
}

/** A player's board in the latest round, which opens by itself. Between games it shows the standings. */
export function PlayerPage({ id, token, player, feed }: PlayerPageProps): VNode {
  const { tournament } = feed;
  const place = tournament.placeOf(player);
  const board = place && tournament.boardAt(place);
  const match = board?.match;
  // The match whose table the player has left. One that was over before the page opened counts as left.
  const [left, setLeft] = useState(board?.result === null ? undefined : match);
  // With its seat stored, the game is also kept among this browser's own games.
  const visitor = useMemo(() => {
    if (match) updateCredentials(match, { token });
    return match ? { id: match, token, invite: undefined, isSeatInAddress: false } : undefined;
  }, [match]);

  const ruling = latestRulingOn(tournament, player);
  if (place && visitor && left !== match) {
    const isHere = ruling && isAbout(ruling, place);
    const ruled =
      ruling && (isHere ? translate(rulingMessage(tournament, ruling)) : describeRuling(tournament, ruling));
    const [finalPlace] = tournament.isOver ? describeSituation(tournament, player) : [];
    const host = { ruling: ruled, finalPlace, showStandings: () => setLeft(match) };
    return <OnlineTable key={match} visitor={visitor} navigate={() => undefined} host={host} />;
  }
  const isPlaying = board?.result === null;
  return (
    <Overview feed={feed}>
      <h2>{say('player.hello', { name: tournament.nameOf(player) })}</h2>
      <p role="status">{describeSituation(tournament, player).join(' ')}</p>
      <div aria-live="polite">{ruling && <p class="ruled">{describeRuling(tournament, ruling)}</p>}</div>
      {match && (
        <Button primary={isPlaying} onClick={() => setLeft(undefined)}>
          {say(isPlaying ? 'player.back-to-game' : 'player.see-game')}
        </Button>
      )}
      {readTournamentCredentials(id).organiser && (
        <a class="link" href={tournamentLink(id)}>
          {say('player.organise')}
        </a>
      )}
    </Overview>
  );
}

function isAbout(ruling: LoggedRuling, { round, board }: BoardPlace): boolean {
  return 'board' in ruling && ruling.round === round && ruling.board === board;
}

/** The latest ruling on a player or on any of their games, since the latest round began. */
function latestRulingOn(tournament: Tournament, player: PlayerId): LoggedRuling | undefined {
  const roundStart = tournament.events.findLast(({ type }) => type === 'round')?.at ?? 0;
  function concernsPlayer(ruling: LoggedRuling): boolean | undefined {
    return 'board' in ruling
      ? tournament.boardAt(ruling)?.players.includes(player)
      : 'player' in ruling && ruling.player === player;
  }
  return tournament.rulings.findLast((ruling) => ruling.at >= roundStart && concernsPlayer(ruling));
}

function describeSituation(tournament: Tournament, player: PlayerId): string[] {
  const { standings, rounds, isOver } = tournament;
  const place = tournament.placeOf(player);
  const board = place && tournament.boardAt(place);
  const own = standings.find((standing) => standing.player === player);
  const score = own && rounds.length > 0 && { rank: own.rank, count: standings.length, points: own.points };
  if (isOver) return score ? [say('player.final-place', score)] : [];
  const sentences = score ? [say('player.place', score)] : [];
  if (board?.match === null) sentences.unshift(say('player.bye'));
  if (tournament.player(player)?.isWithdrawn) return [...sentences, say('player.withdrawn')];
  if (board?.result === null || rounds.length === tournament.plannedRounds) return sentences;
  return [...sentences, say(rounds.length === 0 ? 'player.wait-first' : 'player.wait-next')];
}
