import kernel from 'virtual:kernel/trainer';
import { ACTIVATION_ONE, HIDDEN, OUTPUT_ONE, type Weights } from '../../src/bots/network/format.ts';
import { instantiate } from '../../src/bots/webassembly.ts';
import type { Random } from '../../src/core/random.ts';
import { KING, kindOf, pieceIn, sideOf, squareOf } from '../../src/games/chess/position/encoding.ts';
import { BUCKETS, bucketOf, FEATURES, featureOf, viewOf } from '../../src/games/chess/search/features.ts';
import { readPieces, readPoints, SAMPLE_BYTES, SCORE_PER_LOGIT } from '../samples/format.ts';

type Constants =
  'CHUNK' | 'MAX_ACTIVE' | 'OUTPUT_BIASES' | 'PARAMETER_BYTES' | 'PARAMETERS' | 'SAMPLE_WORDS' | 'SAMPLES' | 'TILE';

/** See `kernel/`. */
interface KernelExports extends Record<Constants, { readonly value: number }> {
  featureRows(tile: number): number;
  outputRow(bucket: number, view: number, tile: number): number;
  forward(logitScale: number): number;
  backward(): void;
  step(rate: number, weightDecay: number): void;
}

/** A feature that every position has. Its weights are the hidden layer's biases. */
const BIAS_FEATURE = FEATURES;
/** Halving the output makes the output weights twice as large, so they lose less when they are rounded. */
const LOGIT_SCALE = 0.5;
const INITIAL_SPREAD = 0.1;
const INITIAL_BIAS = 0.2;
const WEIGHT_DECAY = 0.02;

/** A network in training, with its optimizer's state. */
export class Trainer {
  /** All that a checkpoint must hold. Write to it to resume. */
  readonly state: Uint8Array;
  private readonly kernel = instantiate<KernelExports>(kernel);
  private readonly parameters: Float32Array;
  private readonly words: Int32Array;
  private readonly floats: Float32Array;
  private readonly pieces = new Int32Array(32);
  private readonly kings = new Int32Array(2);
  private readonly chunk = this.kernel.CHUNK.value;
  private readonly sampleWords = this.kernel.SAMPLE_WORDS.value;
  private readonly maxActive = this.kernel.MAX_ACTIVE.value;

  constructor(random: Random) {
    const { memory, PARAMETERS, PARAMETER_BYTES, SAMPLES } = this.kernel;
    this.state = new Uint8Array(memory.buffer, PARAMETERS.value, 3 * PARAMETER_BYTES.value);
    this.parameters = new Float32Array(memory.buffer, PARAMETERS.value, PARAMETER_BYTES.value / 4);
    this.words = new Int32Array(memory.buffer, SAMPLES.value);
    this.floats = new Float32Array(memory.buffer, SAMPLES.value);
    this.parameters.set(this.parameters.map(() => INITIAL_SPREAD * (2 * random() - 1)));
    for (let neuron = 0; neuron < HIDDEN; neuron++) {
      this.parameters[this.featureIndex(BIAS_FEATURE, neuron)] = INITIAL_BIAS;
      // The buckets start alike, and each values the two views oppositely, as a fair evaluation roughly does.
      const weight = this.parameters[this.outputIndex(0, neuron)] as number;
      for (let row = 0; row < 2 * BUCKETS; row++)
        this.parameters[this.outputIndex(row, neuron)] = row % 2 ? -weight : weight;
    }
  }

  /**
   * Takes one step on a batch of samples, whose size is a multiple of 256. Returns the mean squared error before it.
   */
  train(batch: Buffer, rate: number): number {
    const loss = this.run(batch, () => this.kernel.backward());
    this.kernel.step(rate, WEIGHT_DECAY);
    return loss;
  }

  /** The mean squared error on some samples, in expected points. */
  lossOn(samples: Buffer): number {
    return this.run(samples, () => undefined);
  }

  quantize(): Weights {
    const weightAt = (index: number): number => this.parameters[index] as number;
    const scale = LOGIT_SCALE * SCORE_PER_LOGIT;
    const table = (rows: number, weightOf: (row: number, neuron: number) => number): Int16Array =>
      Int16Array.from({ length: rows * HIDDEN }, (_, at) => Math.round(weightOf(Math.floor(at / HIDDEN), at % HIDDEN)));
    return {
      scale,
      // Each view has exactly one king of its own, so the biases are added to that king's features.
      features: table(FEATURES, (feature, neuron) => {
        const bias = feature < 64 ? weightAt(this.featureIndex(BIAS_FEATURE, neuron)) : 0;
        return ACTIVATION_ONE * (weightAt(this.featureIndex(feature, neuron)) + bias);
      }),
      outputs: table(2 * BUCKETS, (row, neuron) => OUTPUT_ONE * weightAt(this.outputIndex(row, neuron))),
      biases: Int16Array.from({ length: BUCKETS }, (_, bucket) =>
        Math.round(scale * weightAt(this.kernel.OUTPUT_BIASES.value / 4 + bucket)),
      ),
    };
  }

  private run(samples: Buffer, afterChunk: () => void): number {
    const chunks = Math.floor(samples.length / SAMPLE_BYTES / this.chunk);
    let loss = 0;
    for (let chunk = 0; chunk < chunks; chunk++) {
      for (let slot = 0; slot < this.chunk; slot++) this.unpack(samples, chunk * this.chunk + slot, slot);
      loss += this.kernel.forward(LOGIT_SCALE);
      afterChunk();
    }
    return loss / (chunks * this.chunk);
  }

  /** Writes a sample as the kernel's `Sample`. */
  private unpack(samples: Buffer, index: number, slot: number): void {
    const { words, pieces, kings } = this;
    const start = slot * this.sampleWords;
    const count = readPieces(samples, index, pieces);
    words[start] = count + 1;
    words[start + 1] = bucketOf(count);
    this.floats[start + 2] = readPoints(samples, index);
    for (let at = 0; at < count; at++) {
      const placed = pieces[at] as number;
      if (kindOf(pieceIn(placed)) === KING) kings[sideOf(pieceIn(placed))] = squareOf(placed);
    }
    for (let side = 0; side < 2; side++) {
      const view = viewOf(side, kings[side] as number);
      const list = start + 4 + side * this.maxActive;
      for (let at = 0; at < count; at++) words[list + at] = featureOf(pieces[at] as number, view);
      words[list + count] = BIAS_FEATURE;
    }
  }

  private featureIndex(feature: number, neuron: number): number {
    const tile = this.kernel.TILE.value;
    return this.kernel.featureRows(Math.floor(neuron / tile)) / 4 + feature * tile + (neuron % tile);
  }

  /** `row` is twice the bucket, plus 1 for the opponent's view. */
  private outputIndex(row: number, neuron: number): number {
    const tile = this.kernel.TILE.value;
    return this.kernel.outputRow(row >> 1, row & 1, Math.floor(neuron / tile)) / 4 + (neuron % tile);
  }
}
