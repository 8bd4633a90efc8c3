// Compares backgammon with GNU Backgammon: first the legal moves, and then how much each level's moves give away.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chooseMove } from '../dist/bots/index.js';
import { backgammon } from '../dist/games/index.js';
import { createRules, parseMove, randomMove, seededRandom, unwrap } from '../dist/index.js';
import { meanOf } from './measure.mjs';

const RULES_POSITIONS = 10_000;
const RATED_POSITIONS = 300;
const rules = unwrap(createRules(backgammon));

/**
 * Runs inside the peer. It lists every move of each position, in a match to one point, with its equity from -1 to 1.
 */
const HINTS = `
import gnubg, json
plies, states = json.load(open('positions.json'))
settings = ['display off', 'automatic game off', 'automatic roll off', 'player 0 human', 'player 1 human', 'cube use off']
settings += ['evaluation chequerplay evaluation plies %d' % plies, 'evaluation movefilter 2 0 200 0 0', 'evaluation movefilter 2 1 -1']
for setting in settings: gnubg.command('set ' + setting)
gnubg.command('new match 1')
gnubg.command('new game')
hints = []
for state in states:
    own, other = state['sides'][state['turn']], state['sides'][1 - state['turn']]
    gnubg.command('set turn 1')
    gnubg.command('set board ' + gnubg.positionid((tuple(other[1:]), tuple(own[1:]))))
    gnubg.command('set dice %d %d' % tuple(state['roll']))
    try: hints.append([[hint['move'], hint['equity']] for hint in gnubg.hint(5000)['hint']] or [['pass', 0]])
    except Exception: hints.append([['pass', 0]])
json.dump(hints, open('hints.json', 'w'))
`;

/**
 * @param {string} gnubg
 * @param {object[]} states
 * @param {number} plies
 * @returns {[id: string, equity: number][][]} For each state, the peer's moves by our ids, the best first.
 */
function askPeer(gnubg, states, plies) {
  const cwd = mkdtempSync(join(tmpdir(), 'twoply-gnubg-'));
  try {
    writeFileSync(join(cwd, 'positions.json'), JSON.stringify([plies, states]));
    writeFileSync(join(cwd, 'hints.py'), HINTS);
    execFileSync(gnubg, ['--tty', '--quiet', '--no-rc', '--python', 'hints.py'], { cwd, stdio: 'ignore' });
    return JSON.parse(readFileSync(join(cwd, 'hints.json'), 'utf8')).map((hints, index) =>
      hints.map(([text, equity]) => {
        const move = parseMove(rules, states[index], text);
        return [move.ok ? rules.describe(states[index], move.value).id : `refused ${text}`, equity];
      }),
    );
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/**
 * The first turns of some seeded games.
 * @param {number} count
 * @param {(state: object, seed: number) => unknown} chooseIn
 * @returns {object[]}
 */
function collectTurns(count, chooseIn) {
  const random = seededRandom(1);
  const turns = [];
  for (let state = rules.initial; turns.length < count; ) {
    const { kind } = rules.status(state);
    if (kind === 'turn') turns.push(state);
    const move = kind === 'turn' ? chooseIn(state, turns.length) : undefined;
    state = kind === 'over' ? rules.initial : rules.apply(state, move ?? randomMove(rules, state, random));
  }
  return turns;
}

/**
 * @param {{ gnubg?: string }} settings
 * @returns {Promise<void>}
 */
export async function measure({ gnubg }) {
  if (!gnubg) return console.log('Name GNU Backgammon with --gnubg PATH.');
  const atRandom = collectTurns(RULES_POSITIONS, () => undefined);
  const listed = askPeer(gnubg, atRandom, 0);
  const differing = atRandom.filter((state, index) => {
    const ours = rules.moves(state).map((move) => rules.describe(state, move).id);
    return String(ours.sort()) !== String(listed[index].map(([id]) => id).sort());
  });
  console.log(
    `The moves differ in ${differing.length} of ${atRandom.length} positions, which have ${listed.flat().length}.`,
  );

  const idAt = (state, level, seed) => unwrap(chooseMove({ rules, state }, { level, seed })).move;
  const played = collectTurns(6 * RATED_POSITIONS, (state, seed) =>
    unwrap(parseMove(rules, state, idAt(state, 8, seed))),
  );
  const choices = played.filter((state) => rules.moves(state).length > 1).filter((_, index) => index % 4 === 0);
  const states = choices.slice(0, RATED_POSITIONS);
  const rated = askPeer(gnubg, states, 2);
  for (const level of ['random', 1, 5, 9, 'max']) {
    const losses = states.map((state, index) => {
      const move = randomMove(rules, state, seededRandom(index));
      const id = level === 'random' ? rules.describe(state, move).id : idAt(state, level, index);
      return 50 * (rated[index][0][1] - rated[index].find(([each]) => each === id)[1]);
    });
    const mean = meanOf(losses);
    const best = Math.round((100 * losses.filter((loss) => loss === 0).length) / losses.length);
    console.log(
      `${level}: gives away ${mean.toFixed(2)}% a move, and plays a best move in ${best}% of ${losses.length}`,
    );
  }
}
