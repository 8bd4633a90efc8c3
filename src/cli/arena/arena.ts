import type { Game } from '../../core/game.ts';
import { drawSeed, seededRandom } from '../../core/random.ts';
import { Match } from '../../match/match.ts';
import { displayNames } from '../../match/names.ts';
import { orExit, USAGE_ERROR } from '../exit.ts';
import { Progress } from '../terminal/progress.ts';
import { type ArenaSetup, type Fixture, openRunner, type PlayedGame, type Runner } from './runner.ts';
import { SavedGames } from './saved-games.ts';
import { Scoreboard } from './scoreboard.ts';
import { Sprt, type SprtBounds } from './sprt.ts';
import { openWorkerRunner } from './worker-runner.ts';

interface ArenaPlan {
  /** With `sprt`, it is the most that are played. */
  readonly games: number;
  readonly seed: number | undefined;
  readonly sprt: SprtBounds | undefined;
  /** How many games are played at once. */
  readonly concurrency: number;
  /** The folder in which to save the games. */
  readonly out: string | undefined;
}

/** Plays a series between two bots, and prints each result, the score and the Elo difference. */
export async function runArena(game: Game, setup: ArenaSetup, plan: ArenaPlan): Promise<void> {
  orExit(Match.create(game, { options: setup.options }), USAGE_ERROR);
  const count = Math.min(plan.concurrency, plan.games);
  const opened = await Promise.allSettled(
    count === 1 ? [openRunner(game, setup)] : Array.from({ length: count }, () => openWorkerRunner(setup)),
  );
  const runners = opened.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
  try {
    for (const each of opened) if (each.status === 'rejected') throw each.reason;
    const saved = plan.out === undefined ? undefined : new SavedGames(plan.out, game);
    await playAll(runners as [Runner, ...Runner[]], plan, saved);
  } finally {
    for (const runner of runners) runner.close();
  }
}

async function playAll(runners: readonly [Runner, ...Runner[]], plan: ArenaPlan, saved?: SavedGames): Promise<void> {
  const sprt = plan.sprt && new Sprt(plan.sprt);
  const names = displayNames({ names: runners[0].names, computers: [null, null], isSwapped: false });
  const scoreboard = new Scoreboard(names, sprt);
  const progress = new Progress();
  const fixtures = listFixtures(plan);
  // Results are counted in the order of the games, so that neither they nor a test's verdict depend on which game
  // happens to end first. Those that have ended early wait here.
  const waiting = new Map<number, PlayedGame>();

  function showProgress(move = ''): void {
    const total = sprt ? '' : ` of ${plan.games}`;
    progress.update(() => `Game ${scoreboard.games + 1}${total}${move}. ${scoreboard.describeProgress()}`);
  }

  async function keepPlaying(runner: Runner): Promise<void> {
    // All runners take from the one generator. A runner that stops or fails closes it for the others too.
    for (const [index, fixture] of fixtures) {
      waiting.set(index, await runner.play(fixture, (plies) => showProgress(`, move ${plies}`)));
      for (let next = waiting.get(scoreboard.games); next && !sprt?.isDecided; next = waiting.get(scoreboard.games)) {
        waiting.delete(scoreboard.games);
        progress.clear();
        const line = scoreboard.add(next);
        saved?.add(scoreboard.games, scoreboard.lastNames, next);
        process.stdout.write(`${line}\n`);
      }
      if (sprt?.isDecided) break;
      showProgress();
    }
  }

  await Promise.all(runners.map(keepPlaying)).finally(() => progress.clear());
  process.stdout.write(scoreboard.describeResult());
  process.stderr.write(scoreboard.describeWarnings());
}

/** Games come in pairs that share an opening, with sides swapped, so that a lopsided opening favours neither bot. */
function* listFixtures({ games, seed: arenaSeed }: ArenaPlan): Generator<[number, Fixture]> {
  const random = arenaSeed === undefined ? Math.random : seededRandom(arenaSeed);
  const nextSeed = (): number => drawSeed(random);
  let seed = 0;
  for (let index = 0; index < games; index++) {
    const isSwapped = index % 2 === 1;
    if (!isSwapped) seed = nextSeed();
    yield [index, { isSwapped, seed, botSeed: arenaSeed === undefined ? undefined : nextSeed() }];
  }
}
