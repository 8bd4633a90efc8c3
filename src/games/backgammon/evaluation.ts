import type { BySeat } from '../../index.ts';
import { forOtherPlayer, Network } from './network.ts';
import { type BackgammonState, positionOf } from './state.ts';
import { WEIGHTS } from './weights.ts';

/** The bots read a lead of this much as odds of ten to one. */
const LEAD_FOR_TEN_TO_ONE = 600;
/** A chance is kept this far from 0 and 1, so that the logarithm of its odds is finite. */
const MIN_CHANCE = 0.0005;
/** Of the games between good players without the cube, about these shares are won by 1, 2 and 3 points. */
const SHARES_OF_WINS = [0.73, 0.26, 0.01];

let network: Network | undefined;

/**
 * Makes the evaluation of a match to some points: the odds that seat 0 wins it, as a lead. The dice that may have been
 * rolled do not count, so a search that asks after each of the 21 rolls gets the same answer from a cache.
 */
export function evaluatorFor(matchPoints: number): (state: BackgammonState) => number {
  const chanceAtScore = matchEquities(matchPoints);
  let cached: { readonly sides: BackgammonState['sides']; readonly lead: number } | undefined;

  function chanceOfFirstSeat(state: BackgammonState): number {
    const [first, second] = state.score;
    if (state.turn === null || state.won) return chanceAtScore([first, second]);
    network ??= new Network(Float32Array.from(WEIGHTS, (weight) => weight / 100));
    const chances = network.run(positionOf(state));
    const [win, winGammon, winBackgammon, loseGammon, loseBackgammon] =
      state.turn === 0 ? chances : forOtherPlayer(chances);
    const wins = [win - winGammon, winGammon - winBackgammon, winBackgammon];
    const losses = [1 - win - loseGammon, loseGammon - loseBackgammon, loseBackgammon];
    return (
      expectation(wins, (points) => chanceAtScore([first + points, second])) +
      expectation(losses, (points) => chanceAtScore([first, second + points]))
    );
  }

  return (state) => {
    if (cached?.sides !== state.sides || state.won || state.last.length === 0) {
      const chance = Math.max(MIN_CHANCE, Math.min(1 - MIN_CHANCE, chanceOfFirstSeat(state)));
      cached = { sides: state.sides, lead: LEAD_FOR_TEN_TO_ONE * Math.log10(chance / (1 - chance)) };
    }
    return cached.lead;
  };
}

/** `chances` are those of a game that is worth 1, 2 and 3 points. */
function expectation(chances: readonly number[], worthOf: (points: number) => number): number {
  return chances.reduce((sum, chance, index) => sum + chance * worthOf(index + 1), 0);
}

/** A match equity table: seat 0's chance to win the match from each score, between two games. */
function matchEquities(matchPoints: number): (score: BySeat<number>) => number {
  const known = new Map<number, number>();
  function chanceAt([first, second]: BySeat<number>): number {
    if (first >= matchPoints || second >= matchPoints) return first >= matchPoints ? 1 : 0;
    const key = first * matchPoints + second;
    const eitherWins = (points: number): number =>
      chanceAt([first + points, second]) + chanceAt([first, second + points]);
    if (!known.has(key)) known.set(key, expectation(SHARES_OF_WINS, eitherWins) / 2);
    return known.get(key) as number;
  }
  return chanceAt;
}
