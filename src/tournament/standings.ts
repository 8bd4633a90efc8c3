import { type Encounter, indexEncounters, type PlayerId, type Round, totalPoints } from './board.ts';

/** One line of the standings. The tie-breaks apply in the order in which they are listed. */
export interface Standing {
  readonly player: PlayerId;
  /** Counted from 1. Players whom no tie-break separates share a rank. */
  readonly rank: number;
  readonly points: number;
  /** The sum of the opponents' points. */
  readonly buchholz: number;
  /** The sum of the opponents' points, each multiplied by the player's own result against that opponent. */
  readonly sonnebornBerger: number;
  /** The points from games against those who are still tied with the player. It is 0 unless all of them have met. */
  readonly directResult: number;
}

type Unranked = Omit<Standing, 'rank'>;

/**
 * Ranks some players, best first. Unfinished games count for nothing. A bye has no opponent, so it adds nothing to the
 * tie-breaks.
 */
export function computeStandings(players: readonly PlayerId[], rounds: readonly Round[]): Standing[] {
  const encountersOf = indexEncounters(rounds.map((round) => round.filter(({ result }) => result !== null)));
  const pointsByPlayer = new Map<PlayerId, number>();
  function pointsOfPlayer(player: PlayerId): number {
    if (!pointsByPlayer.has(player)) pointsByPlayer.set(player, totalPoints(encountersOf(player)));
    return pointsByPlayer.get(player) as number;
  }

  const lines = players.map((player): Unranked => {
    let [buchholz, sonnebornBerger] = [0, 0];
    for (const { opponent, points } of encountersOf(player)) {
      const opponentsPoints = opponent === null ? 0 : pointsOfPlayer(opponent);
      buchholz += opponentsPoints;
      sonnebornBerger += opponentsPoints * (points ?? 0);
    }
    return { player, points: pointsOfPlayer(player), buchholz, sonnebornBerger, directResult: 0 };
  });

  const ranked = groupTies(lines).flatMap((tied) => groupTies(withDirectResults(tied, encountersOf)));
  const standings: Standing[] = [];
  for (const tied of ranked) {
    const rank = standings.length + 1;
    for (const line of tied) standings.push({ ...line, rank });
  }
  return standings;
}

function compareLines(a: Unranked, b: Unranked): number {
  return (
    b.points - a.points ||
    b.buchholz - a.buchholz ||
    b.sonnebornBerger - a.sonnebornBerger ||
    b.directResult - a.directResult
  );
}

/** Sorts lines, best first, and puts equal ones together. */
function groupTies(lines: readonly Unranked[]): Unranked[][] {
  const groups: Unranked[][] = [];
  for (const line of lines.toSorted(compareLines)) {
    const last = groups.at(-1);
    if (last?.[0] && compareLines(last[0], line) === 0) last.push(line);
    else groups.push([line]);
  }
  return groups;
}

function withDirectResults(
  tied: readonly Unranked[],
  encountersOf: (player: PlayerId) => readonly Encounter[],
): readonly Unranked[] {
  const ids = new Set<PlayerId | null>(tied.map(({ player }) => player));
  const gamesAmongTied = (player: PlayerId): Encounter[] =>
    encountersOf(player).filter(({ opponent, isForfeit }) => ids.has(opponent) && !isForfeit);
  const hasMetAll = ({ player }: Unranked): boolean =>
    new Set(gamesAmongTied(player).map(({ opponent }) => opponent)).size === tied.length - 1;
  if (!tied.every(hasMetAll)) return tied;
  return tied.map((line) => ({ ...line, directResult: totalPoints(gamesAmongTied(line.player)) }));
}
