import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Weights } from '../../src/bots/network/format.ts';
import { seededRandom } from '../../src/core/random.ts';
import { replaceFile } from '../files.ts';
import { SAMPLE_BYTES } from '../samples/format.ts';
import { Trainer } from './trainer.ts';

interface TrainingSettings {
  readonly steps: number;
  /** How many samples a step learns from. It must be a multiple of 256. */
  readonly batchSamples?: number;
  /** How many steps there are between checkpoints. */
  readonly checkpointSteps?: number;
  readonly seed: number;
  /** Where the checkpoint is kept. */
  readonly folder: string;
  /** Called after each checkpoint is written. */
  readonly report: (line: string) => void;
}

const PEAK_RATE = 0.002;
/** The learning rate rises for this many steps, while Adam's averages settle, and then falls evenly to 0. */
const WARM_UP_STEPS = 300;
const VALIDATION_SAMPLES = 100_000;

/**
 * Trains a network on shards of samples, or goes on from the checkpoint of an interrupted run. The first shard is not
 * trained on, so that its error shows how well the network does on positions that are new to it.
 */
export function trainNetwork([heldOut, ...shards]: readonly Buffer[], settings: TrainingSettings): Weights {
  if (!heldOut || shards.length === 0) throw new RangeError('Training needs two shards or more.');
  const { steps, batchSamples = 4096, checkpointSteps = 5000, seed, report } = settings;
  const validation = heldOut.subarray(0, VALIDATION_SAMPLES * SAMPLE_BYTES);
  const run = createHash('sha256')
    .update(validation)
    .update([shards.length, steps, seed, batchSamples, PEAK_RATE].join());
  const path = join(settings.folder, `checkpoint-${run.digest('hex').slice(0, 12)}.bin`);
  const trainer = new Trainer(seededRandom(seed));
  const batch = Buffer.alloc(batchSamples * SAMPLE_BYTES);

  for (let done = resume(trainer, path); done < steps; ) {
    const count = Math.min(checkpointSteps, steps - done);
    let loss = 0;
    for (let step = done; step < done + count; step++) {
      drawBatch(shards, batch, seed * 2 ** 32 + step);
      loss += trainer.train(batch, PEAK_RATE * Math.min((step + 1) / WARM_UP_STEPS, 1 - step / steps));
    }
    done += count;
    save(trainer, path, done);
    const [trained, unseen] = [loss / count, trainer.lossOn(validation)].map((error) => Math.sqrt(error).toFixed(5));
    report(`Step ${done} of ${steps}. Root mean square error: ${trained} in training, ${unseen} on held-out samples.`);
  }
  return trainer.quantize();
}

/** Each batch has a seed of its own, so that a resumed run draws what an unbroken one would. */
function drawBatch(shards: readonly Buffer[], batch: Buffer, seed: number): void {
  const random = seededRandom(seed);
  const wordsOf = (bytes: Buffer): Int32Array => new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  const [sources, target] = [shards.map(wordsOf), wordsOf(batch)];
  const size = SAMPLE_BYTES / 4;
  const perShard = (sources[0] as Int32Array).length / size;
  const drawn = new Int32Array(target.length / size).map(() => random() * sources.length * perShard);
  // Each sample is far from the last in memory. With nothing else in this loop, the processor fetches several at once.
  for (let index = 0, to = 0; index < drawn.length; index++, to += size) {
    const source = sources[((drawn[index] as number) / perShard) | 0] as Int32Array;
    const from = ((drawn[index] as number) % perShard) * size;
    for (let word = 0; word < size; word++) target[to + word] = source[from + word] as number;
  }
}

/** A checkpoint is the number of steps done, in four bytes, and then the trainer's state. */
function save(trainer: Trainer, path: string, done: number): void {
  const header = Buffer.alloc(4);
  header.writeUInt32LE(done);
  replaceFile(path, Buffer.concat([header, trainer.state]));
}

/** Returns the number of steps done. */
function resume(trainer: Trainer, path: string): number {
  if (!existsSync(path)) return 0;
  const checkpoint = readFileSync(path);
  trainer.state.set(checkpoint.subarray(4));
  return checkpoint.readUInt32LE(0);
}
