// Samples are kept in files of a fixed size, called shards. A shard depends only on the engine, the seed and its own
// number, so shards can be made in any order, and an interrupted run makes only those that are missing.

import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../src/core/random.ts';
import { replaceFile } from '../files.ts';
import { Engine, type EngineSettings, type Line } from './engine.ts';
import { SAMPLE_BYTES, writeSample } from './format.ts';
import { type SampleSink, SelfPlayGame } from './self-play.ts';

const SAMPLES_PER_SHARD = 500_000;
/** Games are played side by side, so that the engine can be sent many positions at once. */
const GAMES_AT_ONCE = 64;

interface ShardSettings extends EngineSettings {
  readonly folder: string;
  readonly seed: number;
  /** How many engines run at once. */
  readonly concurrency: number;
}

/** The first `count` shards. Those that are not in the folder yet are made first. */
export async function loadShards(count: number, settings: ShardSettings): Promise<Buffer[]> {
  const probe = await Engine.start(settings);
  probe.close();
  const folder = join(settings.folder, `${probe.name.trim().replace(/[^\w.]+/g, '-')}-seed-${settings.seed}`);
  mkdirSync(folder, { recursive: true });
  const paths = Array.from({ length: count }, (_, number) => join(folder, `${number}.bin`));
  const missing = [...paths.entries()].filter(([, path]) => !existsSync(path));
  const work = async (): Promise<void> => {
    for (let next = missing.shift(); next; next = missing.shift()) {
      const [number, path] = next;
      replaceFile(path, await makeShard(number, settings));
      console.error(`${probe.name} has labelled shard ${number + 1} of ${count}.`);
    }
  };
  await Promise.all(Array.from({ length: settings.concurrency }, work));
  return paths.map((path) => readFileSync(path));
}

async function makeShard(number: number, settings: ShardSettings): Promise<Buffer> {
  const random = seededRandom(settings.seed * 2 ** 32 + number);
  const shard = Buffer.alloc(SAMPLES_PER_SHARD * SAMPLE_BYTES);
  let count = 0;
  const sink: SampleSink = (position, score) => {
    if (count < SAMPLES_PER_SHARD) writeSample(shard, count++, position, score);
  };
  // A new process starts with an empty transposition table, so its answers do not depend on earlier shards.
  const engine = await Engine.start(settings);
  try {
    let games: SelfPlayGame[] = [];
    while (count < SAMPLES_PER_SHARD) {
      while (games.length < GAMES_AT_ONCE) games.push(new SelfPlayGame(random));
      games = games.filter(({ isOver }) => !isOver);
      const answers = await engine.analyse(games.map(({ fen }) => fen));
      for (const [index, game] of games.entries()) game.advance(answers[index] as Line[], sink);
    }
  } finally {
    engine.close();
  }
  return shard;
}
