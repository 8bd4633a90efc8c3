import { BAR, CHECKERS, countOn, OFF, type Position, type Side } from './position.ts';

/** Four for each point, one for the bar and one for the checkers that are off. */
const INPUTS_PER_SIDE = 4 * 24 + 2;
/** The last input is always 1, so its weights are the biases. */
const INPUTS: number = 2 * INPUTS_PER_SIDE + 1;
export const HIDDEN = 64;
/**
 * The outputs are chances, for the player who is about to roll: to win, to win at least a gammon, to win a backgammon,
 * to lose at least a gammon, and to lose a backgammon.
 */
export const OUTPUTS = 5;
/** The hidden layer's weights come first, input by input. Then each output has its weights and its bias. */
export const WEIGHT_COUNT: number = INPUTS * HIDDEN + OUTPUTS * (HIDDEN + 1);

export type Chances = readonly [
  win: number,
  winGammon: number,
  winBackgammon: number,
  loseGammon: number,
  loseBackgammon: number,
];

/** The same chances, for the other player. */
export function forOtherPlayer([win, winGammon, winBackgammon, loseGammon, loseBackgammon]: Chances): Chances {
  return [1 - win, loseGammon, loseBackgammon, winGammon, winBackgammon];
}

/**
 * A neural network with one hidden layer, which reads the board as Tesauro's TD-Gammon does: the checkers on a point
 * are counted in unary. After `run`, its fields hold what training needs.
 */
export class Network {
  readonly weights: Float32Array;
  /** The inputs that are not zero, with their values. Few are, so only those are summed. */
  readonly activeInputs: Int32Array = new Int32Array(INPUTS);
  readonly activeValues: Float32Array = new Float32Array(INPUTS);
  activeCount = 0;
  readonly hidden: Float32Array = new Float32Array(HIDDEN);

  constructor(weights: Float32Array) {
    this.weights = weights;
  }

  run({ own, other }: Position): Chances {
    const { weights, hidden } = this;
    this.activeCount = 0;
    this.encode(own, 0);
    this.encode(other, INPUTS_PER_SIDE);
    this.activate(INPUTS - 1, 1);
    hidden.fill(0);
    for (let index = 0; index < this.activeCount; index++) {
      const start = (this.activeInputs[index] as number) * HIDDEN;
      const value = this.activeValues[index] as number;
      for (let unit = 0; unit < HIDDEN; unit++) {
        hidden[unit] = (hidden[unit] as number) + value * (weights[start + unit] as number);
      }
    }
    for (let unit = 0; unit < HIDDEN; unit++) hidden[unit] = sigmoid(hidden[unit] as number);
    // Whoever has borne off a checker can no longer lose a gammon.
    const [canWinGammon, canLoseGammon] = [other[OFF] === 0, own[OFF] === 0];
    return [
      this.output(0),
      canWinGammon ? this.output(1) : 0,
      canWinGammon ? this.output(2) : 0,
      canLoseGammon ? this.output(3) : 0,
      canLoseGammon ? this.output(4) : 0,
    ];
  }

  private output(index: number): number {
    const { weights, hidden } = this;
    const start = outputStart(index);
    let sum = weights[start + HIDDEN] as number;
    for (let unit = 0; unit < HIDDEN; unit++) sum += (hidden[unit] as number) * (weights[start + unit] as number);
    return sigmoid(sum);
  }

  private encode(side: Side, first: number): void {
    for (let point = 1; point < BAR; point++) {
      const count = countOn(side, point);
      const start = first + 4 * (point - 1);
      for (let unit = 0; unit < Math.min(count, 3); unit++) this.activate(start + unit, 1);
      if (count > 3) this.activate(start + 3, (count - 3) / 2);
    }
    this.activate(first + INPUTS_PER_SIDE - 2, countOn(side, BAR) / 2);
    this.activate(first + INPUTS_PER_SIDE - 1, countOn(side, OFF) / CHECKERS);
  }

  private activate(input: number, value: number): void {
    if (value === 0) return;
    this.activeInputs[this.activeCount] = input;
    this.activeValues[this.activeCount++] = value;
  }
}

/** Where an output's weights begin. */
export function outputStart(output: number): number {
  return INPUTS * HIDDEN + output * (HIDDEN + 1);
}

function sigmoid(sum: number): number {
  return 1 / (1 + Math.exp(-sum));
}
