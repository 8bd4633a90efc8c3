// Trains the backgammon network by temporal difference learning, TD(0), as Tesauro did TD-Gammon. It starts from random
// weights and plays itself. After each move, its estimate of the position before is moved towards that of the one
// after.

import { type Random, seededRandom } from '../../src/core/random.ts';
import {
  type Chances,
  forOtherPlayer,
  HIDDEN,
  Network,
  OUTPUTS,
  outputStart,
  WEIGHT_COUNT,
} from '../../src/games/backgammon/network.ts';
import {
  diceOf,
  OFF,
  type Position,
  playsOf,
  pointsAgainst,
  rearmost,
  START,
} from '../../src/games/backgammon/position.ts';

export const BACKGAMMON_WEIGHTS = 'src/games/backgammon/weights.ts';

/** The learning rate falls geometrically from the first to the last. */
const FIRST_RATE = 0.1;
const LAST_RATE = 0.005;
/** Every hidden unit is active at once, so the output layer needs a smaller share of that rate to stay stable. */
const OUTPUT_RATE = 0.2;
const GAMES_BETWEEN_REPORTS = 10_000;

export function trainBySelfPlay(games: number, seed: number, report: (line: string) => void): Network {
  const random = seededRandom(seed);
  const network = new Network(Float32Array.from({ length: WEIGHT_COUNT }, () => (random() - 0.5) / 5));
  for (let game = 1; game <= games; game++) {
    learnFromGame(network, FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (game / games), random);
    if (game % GAMES_BETWEEN_REPORTS > 0) continue;
    const chances = network.run({ own: START, other: START }).map((chance) => chance.toFixed(3));
    report(`${game} games. The chances at the start are ${chances.join(' ')}.`);
  }
  return network;
}

/** The source of the module that holds the weights. */
export function weightsSource({ weights }: Network): string {
  const hundredths = [...weights].map((weight) => Math.round(100 * weight) || 0);
  return `/** The weights of network.ts in hundredths, as \`npm run train -- backgammon\` writes them. */
export const WEIGHTS: readonly number[] = [${hundredths.join(', ')}];
`;
}

function learnFromGame(network: Network, rate: number, random: Random): void {
  const rollDie = (): number => 1 + Math.floor(6 * random());
  let position: Position = { own: START, other: START };
  while (rearmost(position.other) !== OFF) {
    const rated = playsOf(position, diceOf([rollDie(), rollDie()])).map(({ after }) => {
      const next = { own: after.other, other: after.own };
      return { next, chances: chancesOfLastMover(network, next) };
    });
    const best = rated.reduce((first, second) => (equityOf(second.chances) > equityOf(first.chances) ? second : first));
    backpropagate(network, position, best.chances, rate);
    position = best.next;
  }
}

function chancesOfLastMover(network: Network, position: Position): Chances {
  if (rearmost(position.other) !== OFF) return forOtherPlayer(network.run(position));
  const points = pointsAgainst(position.own);
  return [1, Number(points >= 2), Number(points === 3), 0, 0];
}

/** The points to expect from a game without the cube. */
function equityOf([win, winGammon, winBackgammon, loseGammon, loseBackgammon]: Chances): number {
  return 2 * win - 1 + winGammon + winBackgammon - loseGammon - loseBackgammon;
}

/** One step of gradient descent on the cross-entropy between the network's outputs and a target. */
function backpropagate(network: Network, position: Position, target: Chances, rate: number): void {
  const chances = network.run(position);
  const { weights, hidden } = network;
  const add = (index: number, change: number): void => {
    weights[index] = (weights[index] as number) + change;
  };
  const hiddenErrors = new Float32Array(HIDDEN);
  for (let output = 0; output < OUTPUTS; output++) {
    const error = rate * ((target[output] as number) - (chances[output] as number));
    const start = outputStart(output);
    for (const [unit, value] of hidden.entries()) {
      const share = error * (weights[start + unit] as number) * value * (1 - value);
      hiddenErrors[unit] = (hiddenErrors[unit] as number) + share;
      add(start + unit, error * value * OUTPUT_RATE);
    }
    add(start + HIDDEN, error * OUTPUT_RATE);
  }
  for (let index = 0; index < network.activeCount; index++) {
    const start = (network.activeInputs[index] as number) * HIDDEN;
    const value = network.activeValues[index] as number;
    for (let unit = 0; unit < HIDDEN; unit++) add(start + unit, value * (hiddenErrors[unit] as number));
  }
}
