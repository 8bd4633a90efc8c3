import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { choose } from '../../dist/index.js';
import { temporaryFolder } from '../command/run.ts';
import { HAS_POSTGRES, query } from '../postgres.mjs';
import { relayTo } from '../relay.ts';
import { usePostgres } from '../use-postgres.ts';
import { FaultRun } from './run.ts';

/** `npm run faults` sets these. `disk` is a folder on a small file system, which may be filled. */
const { seed = 1, kills = 4, moves = 300, disk } = JSON.parse(process.env.FAULTS ?? '{}');
const timeout = 120_000 + 15_000 * kills + 10 * moves;
/** In bytes. A file system with more room than this is not one to fill. */
const MAX_FILLER_SIZE = 2 ** 29;

const postgres = usePostgres();

async function readRows(read) {
  const tables = ['matches', 'entries', 'twoply_tournaments', 'twoply_tournament_entries'];
  return Object.fromEntries(
    await Promise.all(tables.map(async (table) => [table, await read(`select * from ${table}`)])),
  );
}

function report(title, run) {
  if (process.env.FAULTS)
    console.log(
      `${title}, seed ${seed}: ${run.clientHistories.length} matches, ${run.clubs.length} tournaments`,
      run.counts,
    );
}

test.skipIf(!HAS_POSTGRES)('three servers on PostgreSQL lose nothing', { timeout }, async () => {
  const database = await postgres.createDatabase();
  const relays = await Promise.all([1, 2, 3].map(() => relayTo(database)));
  const run = new FaultRun({ seed, databases: relays.map(({ url }) => url) });
  const faults = {
    databaseCrashes: () => postgres.stop().then(postgres.start),
    databaseCuts: () => choose(relays, run.random).cut(),
    clientCuts: () => run.cutClients(),
    // The commit succeeds, but the database's answer never reaches the server.
    async lostCommits() {
      const relay = choose(relays, run.random);
      relay.dropPattern = /COMMIT/;
      await sleep(100);
      relay.cut();
      relay.dropPattern = undefined;
    },
    databaseRestarts: () => postgres.stop('SIGINT').then(postgres.start),
    blackouts: () => Promise.all(run.servers.map((server) => run.killServer(server))),
  };
  const found = await run.execute({ kills, moves, faults, readRows: () => readRows((text) => query(database, text)) });
  report('PostgreSQL', run);
  expect(found.slice(0, 20)).toEqual([]);
});

test('one server on SQLite loses nothing, even on a full disk', { timeout }, async () => {
  const folder = disk ? fs.mkdtempSync(join(disk, 'twoply-')) : temporaryFolder();
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  const [database, filler] = [join(folder, 'games.db'), join(folder, 'filler')];
  const run = new FaultRun({ seed, databases: [database] });
  const [server] = run.servers;

  function fill() {
    if (!disk) return server.limitFiles(Math.floor(run.random() * fs.statSync(`${database}-wal`).size));
    const { bavail, bsize } = fs.statfsSync(folder);
    expect(bavail * bsize).toBeLessThan(MAX_FILLER_SIZE);
    expect(() => fs.writeFileSync(filler, Buffer.alloc(MAX_FILLER_SIZE))).toThrow('ENOSPC');
  }

  async function fullDisks() {
    fill();
    await expect.poll(async () => (await fetch(`${server.url}/health`)).status, { timeout: 60_000 }).toBe(503);
    if (run.random() < 0.5) await server.kill();
    else if (!disk) server.limitFiles('unlimited');
    fs.rmSync(filler, { force: true });
    await server.start();
  }

  /** Another program holds the write lock. One time in four, it holds it for longer than the server will wait. */
  async function heldLocks() {
    const other = new Sqlite(database, { timeout: 10_000 });
    other.exec('begin immediate');
    await sleep(run.random() < 0.25 ? 5500 : 1500 * run.random());
    other.exec('rollback');
    other.close();
  }

  const canFill = disk || spawnSync('prlimit', ['--version']).status === 0;
  const faults = { ...(canFill && { fullDisks }), heldLocks, clientCuts: () => run.cutClients() };
  const found = await run.execute({
    kills,
    moves,
    faults,
    readRows: () => readRows((text) => new Sqlite(database).prepare(text).all()),
  });
  report('SQLite', run);
  expect(found.slice(0, 20)).toEqual([]);
});

test.skipIf(!HAS_POSTGRES)('the test fails a server that acknowledges before it commits', { timeout }, async () => {
  const database = await postgres.createDatabase();
  const run = new FaultRun({
    seed,
    databases: [database],
    nodeFlags: ['--import', new URL('ack-before-commit.mjs', import.meta.url).href],
  });
  const faults = { clientCuts: () => run.cutClients() };
  const found = await run.execute({
    kills: 4,
    moves: 100,
    faults,
    readRows: () => readRows((text) => query(database, text)),
  });
  expect(found).toContainEqual(expect.stringMatching(/the acknowledged move .* is in its log 0 times/));
});
