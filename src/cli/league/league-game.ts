import type { Game } from '../../core/game.ts';
import { withCode } from '../../core/outcome.ts';
import { drawSeed, seededRandom } from '../../core/random.ts';
import type { Result } from '../../core/result.ts';
import { type BySeat, opponent, SEATS, type Seat } from '../../core/seat.ts';
import { plainText } from '../../core/text.ts';
import { Match } from '../../match/match.ts';
import { recordedMoves } from '../../match/record.ts';
import { type BoardResult, pointsOf, resultOf } from '../../tournament/board.ts';
import type { LeagueGame } from '../../view/league-report.ts';
import { playArenaGame, playOpening } from '../arena/arena-game.ts';
import { writeBotGame } from '../arena/game-pgn.ts';
import { DEFAULT_ARENA_TIME_MS } from '../arena/runner.ts';
import { orExit, USAGE_ERROR } from '../exit.ts';
import { parseBot, startPlayer } from '../players/open.ts';
import type { Player } from '../players/player.ts';
import { Supervisor } from '../players/supervisor.ts';
import { ErrorOutput } from './error-output.ts';
import type { LeagueFixture } from './schedule.ts';
import { entrantOf, type LeagueSetup } from './setup.ts';

/** A game as a league's folder keeps it. */
export interface SavedGame extends LeagueGame {
  readonly pgn: string;
}

export interface PlayedLeagueGame {
  readonly saved: SavedGame;
  readonly errorOutput: BySeat<string>;
  /** For each move that time cut short, the level that made it. */
  readonly cutShort: readonly string[];
}

type Ending = Pick<LeagueGame, 'outcome' | 'forfeits'>;

/** Plays one game. Each program is started for this game alone, and has ended by the time that the result is known. */
export async function playLeagueGame(
  game: Game,
  setup: LeagueSetup,
  fixture: LeagueFixture,
): Promise<PlayedLeagueGame> {
  const { number, round, board, players } = fixture;
  const random = seededRandom(fixture.seed);
  const match = orExit(Match.create(game, { options: setup.options, random }), USAGE_ERROR);
  const entrants = mapSeats((seat) => entrantOf(setup, players[seat]));
  const errorOutput = mapSeats(() => new ErrorOutput());
  const supervisors = mapSeats((seat) => new Supervisor((bytes) => errorOutput[seat].add(bytes)));
  const botRandom = seededRandom(fixture.botSeed);
  const cutShort: string[] = [];
  const settings = {
    time: setup.time,
    defaultTime: DEFAULT_ARENA_TIME_MS,
    nextSeed: () => (setup.seed === undefined ? undefined : drawSeed(botRandom)),
    onCutShort: (level: string) => cutShort.push(level),
  };

  const started = await Promise.all(
    mapSeats((seat) =>
      startPlayer(game, parseBot(game, entrants[seat].bot), { ...settings, supervisor: supervisors[seat] }),
    ),
  );
  let ending: Ending;
  try {
    if (started.every(({ ok }) => ok)) playOpening(match, setup.opening, random);
    ending = await playToEnd(match, started);
  } finally {
    for (const player of started) if (player.ok) player.value.close();
    await Promise.all(supervisors.map((supervisor) => supervisor.allEnded()));
  }

  const { record } = match;
  const result = resultOfGame(ending);
  const names = mapSeats((seat) => entrants[seat].name);
  const heading = { event: `${game.title} league`, round: `${round}.${board}`, names, result };
  const texts = mapSeats((seat) => errorOutput[seat].text);
  const saved = {
    number,
    players,
    points: mapSeats((seat) => pointsOf(result, seat)),
    ...ending,
    hasErrorOutput: mapSeats((seat) => texts[seat] !== ''),
    options: match.options,
    moves: recordedMoves(record.events).map(({ move }) => move),
    pgn: writeBotGame(game, record, heading, isForfeit(ending)),
  };
  return { saved, errorOutput: texts, cutShort };
}

export function isForfeit({ forfeits }: Ending): boolean {
  return forfeits.some((reason) => reason !== null);
}

export function resultOfGame({ outcome, forfeits }: Ending): BoardResult {
  return forfeits.includes(null) ? resultOf(outcome) : '0-0';
}

async function playToEnd(match: Match, started: BySeat<Result<Player>>): Promise<Ending> {
  const [first, second] = started;
  if (!first.ok || !second.ok) return forfeit(mapSeats((seat) => whyNotStarted(started[seat])));
  const played = await playArenaGame(match, [first.value, second.value], () => undefined);
  if (!played.isForfeit) return { outcome: withCode(played), forfeits: [null, null] };
  return forfeit(mapSeats((seat) => (opponent(seat) === played.winner ? plainText(played.reason) : null)));
}

function whyNotStarted(player: Result<Player>): string | null {
  return player.ok ? null : plainText(player.error.message);
}

function forfeit(forfeits: BySeat<string | null>): Ending {
  const winner = SEATS.find((seat) => forfeits[seat] === null) ?? null;
  return { outcome: { winner, reason: 'forfeit' }, forfeits };
}

function mapSeats<Value>(make: (seat: Seat) => Value): BySeat<Value> {
  return [make(0), make(1)];
}
