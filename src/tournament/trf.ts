// FIDE's Tournament Report File (TRF16), which other pairing programs and rating offices read. Its fields have fixed
// columns. The first player counts as White, whatever the game.
import { type Encounter, indexEncounters, isComplete, totalPoints } from './board.ts';
import { computeStandings } from './standings.ts';
import type { Player, Tournament } from './tournament.ts';

const NAME_WIDTH = 33;
const ABSENT = '0000 - Z';

/** A round that is under way is left out, because the format has no way to say that a game is still going on. */
export function writeTrf(tournament: Tournament): string {
  const { header, players, events, plannedRounds } = tournament;
  const rounds = tournament.rounds.filter(isComplete);
  const encountersOf = indexEncounters(rounds);
  // Every line needs a rank of its own, so those who are not in the standings come after them.
  const ranked = computeStandings(tournament.entrants, rounds).map(({ player }) => player);
  const ranks = new Map([...new Set([...ranked, ...players.map(({ id }) => id)])].map((id, index) => [id, index + 1]));
  // A round has at most one bye that comes from the pairing (U). Any before it were given by the organiser (F).
  const lastByes = rounds.map((round) => round.findLast(({ players: [, second] }) => second === null)?.players[0]);

  function playerLine({ id, name }: Player): string {
    const encounters = encountersOf(id);
    const results = rounds.map((_, index) => {
      const encounter = encounters.find(({ round }) => round === index + 1);
      if (encounter?.opponent === null) return `0000 - ${lastByes[index] === id ? 'U' : 'F'}`;
      return encounter ? writeGame(encounter) : ABSENT;
    });
    const points = totalPoints(encounters).toFixed(1);
    // The gaps are for sex and title, and for rating, federation, FIDE's number and date of birth.
    const person = `${column(id)}${' '.repeat(6)}${fitName(name)}${' '.repeat(33)}`;
    return [`001 ${person}${column(points)} ${column(ranks.get(id) ?? 0)}`, ...results].join('  ');
  }

  const lines = [
    `012 ${header.title}`,
    `042 ${writeDate(events[0]?.at)}`,
    `052 ${writeDate(events.at(-1)?.at)}`,
    `062 ${players.length}`,
    `092 Individual: ${header.format === 'swiss' ? 'Swiss-System' : 'Round-Robin'}`,
    ...players.map(playerLine),
    // Two extensions that pairing programs need: the number of rounds, and the side of the first player in round 1.
    `XXR ${plannedRounds ?? rounds.length + 1}`,
    'XXC white1',
  ];
  return lines.map((line) => `${line}\r\n`).join('');
}

function writeGame({ opponent, seat, points, isForfeit }: Encounter): string {
  // The signs for a loss, a draw and a win. A forfeit is never a draw.
  const codes = isForfeit ? '- +' : '0=1';
  return `${column(opponent ?? 0)} ${seat === 0 ? 'w' : 'b'} ${codes[2 * (points ?? 0)]}`;
}

function column(value: number | string): string {
  return String(value).padStart(4);
}

/** Programs disagree on whether a character such as an emoji takes one column or two, so it becomes "?". */
function fitName(name: string): string {
  return name
    .normalize()
    .replace(/[^\0-\uffff]/gu, '?')
    .slice(0, NAME_WIDTH)
    .padEnd(NAME_WIDTH);
}

function writeDate(time = 0): string {
  return new Date(time).toISOString().slice(0, 10).replaceAll('-', '/');
}
