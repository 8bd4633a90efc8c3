import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GAME_IDS, loadGame } from '../../dist/games/index.js';
import { Match, Series, unwrap } from '../../dist/index.js';
import { lines, run, temporaryFolder } from '../command/run.ts';
import { HAS_POSTGRES, query } from '../postgres.mjs';
import { FORMAT_VERSIONS, parseSample, readSample, samplePath, versionsWith } from '../samples/samples.ts';
import { usePostgres } from '../use-postgres.ts';
import { freshServer } from './client.ts';
import { callTournaments, createTournament, tournamentAt } from './tournament-client.ts';

const postgres = usePostgres();

function copyOf(version, name) {
  const path = join(temporaryFolder(), 'copy');
  fs.copyFileSync(samplePath(version, name), path);
  return path;
}

/** Every match and tournament shows as it did, and can be played on from its seats. The database takes a new one too. */
async function expectWhole(database, version, dialect) {
  const server = await freshServer({ database });
  expect((await (await createTournament(server.url)).startRound(1)).rounds).toHaveLength(1);
  for (const [id, sample] of Object.entries(parseSample(version, `${dialect}.json`))) {
    await expectWholeMatch(server, id, sample);
  }
  const file = `${dialect}-tournaments.json`;
  if (!versionsWith(file).includes(version)) return;
  for (const sample of Object.values(parseSample(version, file))) await expectWholeTournament(server, sample);
}

async function expectWholeMatch({ matchOf, call }, id, { tokens, invite, view, sealedMove }) {
  const match = matchOf(id, tokens);
  const now = await match.view(0);
  expect({ ...now, legalMoves: now.legalMoves.sort() }).toMatchObject(view);
  // A page refuses an option that it does not know, so the options must not grow.
  expect(now.options).toEqual(view.options);
  expect([now.damage, now.times?.left.every((time) => time > 3_500_000) ?? true]).toEqual([undefined, true]);
  if (invite) expect((await call(`/${id}/join`, { invite, name: 'Bo' })).code).toBe(200);
  if (view.status.kind !== 'turn') return;
  const [move] = (await match.view(view.status.seat)).legalMoves;
  expect((await call(`/${id}/moves`, { ply: view.ply, move }, tokens[view.status.seat])).code).toBe(200);
  if (sealedMove) expect((await match.view(1)).history.at(-1)).toBe(sealedMove);
}

/** It finishes the round that is under way, and starts the next. */
async function expectWholeTournament({ url, call }, { code, token, tokens, view, histories }) {
  const byPlayer = new Map(Object.entries(tokens).map(([player, own]) => [Number(player), own]));
  const tournament = tournamentAt(url, { id: view.id, code, token, tokens: byPlayer });
  expect(await tournament.view(token)).toMatchObject(view);
  expect((await callTournaments(url, '/find', { code })).id).toBe(view.id);
  for (const [id, history] of Object.entries(histories)) expect((await call(`/${id}`)).history).toEqual(history);

  if (view.isPaused) expect((await tournament.act('resume')).status).toBe(200);
  for (const [index, { result }] of view.rounds.at(-1).entries()) {
    if (result !== null) continue;
    const match = await tournament.matchOn(index + 1);
    const { ply, legalMoves, times } = await match.view(0);
    expect(Math.min(...times.left)).toBeGreaterThan(3_500_000);
    expect([(await match.move(ply, legalMoves[0])).code, (await match.act(1, 'resign')).code]).toEqual([200, 200]);
  }
  await expect.poll(async () => (await tournament.startRound(view.rounds.length + 1)).status).toBe(200);
}

test('there is a sample of every game', () => {
  const sampled = FORMAT_VERSIONS.flatMap((version) => Object.keys(parseSample(version, 'saved.json')));
  expect(sampled).toEqual(expect.arrayContaining(GAME_IDS));
});

test("a new match has only the first release's options, unless it uses a later one", async () => {
  const { seatTwo } = await freshServer();
  const optionsOf = async (settings) => (await (await seatTwo(settings)).view()).options;
  for (const game of Object.keys(parseSample(1, 'saved.json'))) {
    const [{ options }] = parseSample(1, `saved/${game}.json`).matches;
    expect(Object.keys(await optionsOf({ game })), game).toEqual(Object.keys(options));
  }
  expect(await optionsOf({ game: 'gomoku', options: { exact: true } })).toMatchObject({ exact: true });
});

describe.each(FORMAT_VERSIONS)('what was stored in format %s', (version) => {
  test.each(Object.entries(parseSample(version, 'saved.json')))('a saved game of %s opens whole', async (id, shown) => {
    const [game, text] = [await loadGame(id), readSample(version, `saved/${id}.json`)];
    const { match, score } = unwrap(Series.open(game, text));
    const [history, legalMoves] = [match.history, match.legalMoves].map((moves) => moves.map((move) => move.id));
    expect({ names: match.names, score, status: match.status, history, legalMoves: legalMoves.sort() }).toEqual(shown);
    for (const record of JSON.parse(text).matches) {
      const opened = unwrap(Match.open(game, record));
      expect([opened.damage, opened.record.events]).toEqual([undefined, record.events]);
    }
    expect(match.play(legalMoves[0]).ok).toBe(true);
  });

  test('the command resumes a saved game', () => {
    const games = Object.keys(parseSample(version, 'saved.json'));
    const game = games.includes('chess') ? 'chess' : games[0];
    const resumed = run('twoply', ['play', game, '--save', copyOf(version, `saved/${game}.json`)], lines('quit'));
    expect(resumed).toMatchObject({ status: 0, stderr: '', stdout: expect.stringContaining('Zoë "Z" vs. 李') });
  });

  test('a SQLite database opens whole', () => expectWhole(copyOf(version, 'sqlite.db'), version, 'sqlite'));

  test.skipIf(!HAS_POSTGRES)('a PostgreSQL database opens whole', async () => {
    const database = await postgres.createDatabase();
    await query(database, readSample(version, 'postgres.sql'));
    await query(database, 'create table public.tournaments (of_another_program text)');
    await expectWhole(database, version, 'postgres');
  });

  test.skipIf(!HAS_POSTGRES)('a SQLite database can be copied into PostgreSQL', async () => {
    const database = await postgres.createDatabase();
    expect(run('twoply', ['copy', database, '--database', copyOf(version, 'sqlite.db')]).status).toBe(0);
    await expectWhole(database, version, 'sqlite');
  });
});
