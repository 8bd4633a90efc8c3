import { randomInt } from 'node:crypto';
import { constants } from 'node:os';
import type { Game } from '../../core/game.ts';
import { Match } from '../../match/match.ts';
import type { LeagueStanding } from '../../view/league-report.ts';
import { CommandError, orExit, USAGE_ERROR } from '../exit.ts';
import { parseBot, refuseProgram, startPlayer } from '../players/open.ts';
import { Supervisor } from '../players/supervisor.ts';
import { describeCrosstable } from './crosstable.ts';
import { LeagueFolder } from './league-folder.ts';
import { LeagueProgress } from './league-progress.ts';
import { playFixtures } from './play-fixtures.ts';
import { scheduleLeague } from './schedule.ts';
import { countGames, type LeagueSetup } from './setup.ts';
import { rankEntrants } from './standings.ts';

/** How a league is run and shown. None of it changes the games, so it may differ when a league is resumed. */
interface LeaguePlan {
  readonly out?: string;
  readonly json?: boolean;
  readonly concurrency: number;
}

/** Every game is held in memory, and goes into one page. */
const MAX_GAMES = 100_000;
/** A shell reports a command that a signal has ended as this plus the signal's number. */
const SIGNAL_STATUS_BASE = 128;

/** Plays whatever is missing of a league, and prints its standings. */
export async function runLeague(game: Game, setup: LeagueSetup, plan: LeaguePlan): Promise<void> {
  orExit(Match.create(game, { options: setup.options }), USAGE_ERROR);
  if (countGames(setup) > MAX_GAMES) {
    throw new CommandError(`That is ${countGames(setup)} games, and a league may have ${MAX_GAMES}.`, USAGE_ERROR);
  }
  await checkEngineOptions(game, setup);
  const seed = setup.seed ?? randomInt(2 ** 32);
  const folder = plan.out === undefined ? undefined : await LeagueFolder.open(plan.out, game, setup, seed);
  try {
    await playAndReport(setup, plan, folder, folder?.scheduleSeed ?? seed);
  } finally {
    folder?.close();
  }
}

async function playAndReport(
  setup: LeagueSetup,
  plan: LeaguePlan,
  folder: LeagueFolder | undefined,
  seed: number,
): Promise<void> {
  const ids = setup.entrants.map(({ id }) => id);
  const fixtures = scheduleLeague(ids, setup.gamesPerPair, seed);
  const games = folder?.recoverGames(fixtures) ?? [];
  const done = new Set(games.map(({ number }) => number));
  const missing = fixtures.filter(({ number }) => !done.has(number));
  const progress = new LeagueProgress(setup, games);
  const signal = await playFixtures(setup, missing, plan.concurrency, (played) => {
    folder?.add(played);
    games.push(played.saved);
    progress.add(played);
  }).finally(() => progress.clear());

  games.sort((a, b) => a.number - b.number);
  const standings = rankEntrants(setup.entrants, games);
  folder?.writeReport(standings, games);
  if (signal) {
    // Standard output stays empty, so that no program takes these standings for the final ones.
    if (games.length > 0) process.stderr.write(describeCrosstable(standings));
    const advice = folder ? 'Run the same command to go on.' : 'Only a league with --out can be resumed.';
    progress.say(`Stopped with ${progress.describeCount()}. ${advice}`);
    process.exitCode = SIGNAL_STATUS_BASE + constants.signals[signal];
    return;
  }
  process.stdout.write(plan.json ? writeJson(standings) : describeCrosstable(standings));
  process.stderr.write(progress.describeWarnings());
  if (folder) progress.say(`To replay the games, open ${folder.pagePath}`);
}

function writeJson(standings: readonly LeagueStanding[]): string {
  return `${JSON.stringify({ standings: standings.map(({ id, ...line }) => line) })}\n`;
}

/** An option that an engine refuses is a mistake in the call. An engine that does not start at all only forfeits. */
async function checkEngineOptions(game: Game, { entrants }: LeagueSetup): Promise<void> {
  for (const { bot } of entrants) {
    const spec = parseBot(game, bot);
    if (spec.kind !== 'uci' || spec.options.length === 0) continue;
    const supervisor = new Supervisor(() => undefined);
    const player = await startPlayer(game, spec, { supervisor });
    if (player.ok) player.value.close();
    await supervisor.allEnded();
    if (!player.ok && player.error.code === 'bad-options') throw refuseProgram(spec.command, player.error.message);
  }
}
