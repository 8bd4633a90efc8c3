// Plays Monte Carlo tree search against that of another build, such as the last release, at equal time.
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { chooseMove } from '../dist/bots/index.js';
import { connect4 } from '../dist/games/index.js';
import { createRules, parseMove, randomMove, unwrap } from '../dist/index.js';
import { describeShare } from './measure.mjs';

/** Each game, with how many are played and the milliseconds for a move. */
const MATCHES = [
  ['test/games/hex.ts', 60, 100],
  ['test/games/go.ts', 40, 100],
  ['connect4', 400, 20],
  ['examples/reversi.ts', 100, 100],
  ['examples/pig.ts', 1000, 5],
];

/**
 * @param {string} name
 * @returns {Promise<import('../dist/index.js').Game>}
 */
async function loadGame(name) {
  if (name === 'connect4') return connect4;
  const library = new URL('../dist/index.js', import.meta.url).href;
  const entryPoints = [fileURLToPath(new URL(`../${name}`, import.meta.url))];
  const { outputFiles } = await build({ entryPoints, write: false, format: 'esm' });
  const code = outputFiles[0].text.replace(/"(twoply|[./]+src\/index\.ts)"/, JSON.stringify(library));
  return (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default;
}

/**
 * @param {import('../dist/index.js').Rules} rules
 * @param {(typeof chooseMove)[]} bots By seat.
 * @param {number} time
 * @returns {number | null} The winner.
 */
function playGame(rules, bots, time) {
  for (let state = rules.initial; ; ) {
    const status = rules.status(state);
    if (status.kind === 'over') return status.winner;
    const id = status.kind === 'turn' && unwrap(bots[status.seat]({ rules, state }, { time })).move;
    state = rules.apply(state, id ? unwrap(parseMove(rules, state, id)) : randomMove(rules, state, Math.random));
  }
}

/**
 * @param {{ release?: string }} settings
 * @returns {Promise<void>}
 */
export async function measure({ release }) {
  if (!release) return console.log('Name the folder of another build of twoply with --release PATH.');
  const { chooseMove: theirs } = await import(pathToFileURL(join(release, 'dist/bots/index.js')).href);
  for (const [name, games, time] of MATCHES) {
    const whole = unwrap(createRules(await loadGame(name)));
    const rules = { ...whole, evaluate: undefined, searchCursor: undefined, solver: undefined };
    const points = Array.from({ length: games }, (_, index) => {
      const seat = index % 2;
      const winner = playGame(rules, seat === 0 ? [chooseMove, theirs] : [theirs, chooseMove], time);
      return winner === null ? 0.5 : Number(winner === seat);
    });
    console.log(`${name}, ${games} games, ${time} ms a move: ${describeShare(points)}`);
  }
}
