import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { publint } from 'publint';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { lines, run, serve } from '../command/run.ts';
import { clientOf } from '../server/client.ts';

const root = fs.mkdtempSync(join(tmpdir(), 'twoply-'));
afterAll(() => fs.rmSync(root, { recursive: true, force: true }));

/** Without the settings that `npm test` hands down, which name this project. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(config_local_prefix|package|lifecycle)/.test(name)),
);
const call = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
const node = (cwd, script, ...args) => call(cwd, process.execPath, script, ...args);
const npm = (cwd, ...args) =>
  node(cwd, process.env.npm_execpath, ...args, '--prefer-offline', '--no-audit', '--no-fund');

async function install(name, source) {
  const folder = join(root, name);
  fs.mkdirSync(folder);
  fs.writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  await npm(folder, 'install', source);
  return folder;
}

/** The working tree as a repository of its own, so that what is tested need not be committed. */
async function asRepository() {
  const folder = join(root, 'repository');
  const files = await call('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter(fs.existsSync)) {
    fs.mkdirSync(dirname(join(folder, file)), { recursive: true });
    fs.copyFileSync(file, join(folder, file));
  }
  for (const args of [
    ['init'],
    ['add', '.'],
    [
      '-c',
      'user.name=twoply',
      '-c',
      'user.email=twoply@localhost',
      '-c',
      'commit.gpgsign=false',
      'commit',
      '-m',
      'Test',
    ],
  ]) {
    await call(folder, 'git', ...args);
  }
  return `git+${pathToFileURL(folder)}`;
}

let tarball: string;
let packed: string;
beforeAll(async () => {
  const [{ filename }] = JSON.parse(await npm('.', 'pack', '--json', '--pack-destination', root));
  tarball = join(root, filename);
  packed = await install('packed', tarball);
});

test.each([
  ['npm pack', async () => packed],
  ['a git URL', async () => install('cloned', await asRepository())],
])('installed from %s, the commands, the web app, the workers and the solver run', async (_, getFolder) => {
  const cwd = await getFolder();
  const home = join(cwd, 'node_modules', 'twoply');
  const twoply = (args, input) => run('twoply', args.split(' '), input, { cwd, home }).stdout;
  expect(await node(cwd, process.env.npm_execpath, 'exec', '--no', '--', 'c4', '--help')).toContain('Connect X');
  expect(run('c4', ['2'], lines('a', 'c', 'b'), { cwd, home }).lastLine).toBe('Congratulations, Player 1. You win.');
  expect(twoply('solve --no-book', '4455\n')).toBe('4455 18\n');
  expect(twoply('uci', lines('position startpos', 'go depth 2'))).toContain('bestmove');
  expect(twoply('new mine') + twoply('check mine.ts --games 1')).toContain('passed 1');

  const { url } = await serve(':memory:', ['--port', '0', '--game', 'mine.ts'], { cwd, home });
  const script = /src="\.(\S+\.js)"/.exec(await (await fetch(url)).text())[1];
  for (const path of [script, '/service-worker.js', '/table/index.js', '/rules/mine.js'])
    expect((await fetch(url + path)).status).toBe(200);
  for (const game of ['mine', 'connect4']) {
    const match = await clientOf(url).seatTwo({ game, computer: 'max', seat: 1 });
    await expect.poll(() => match.view(1), { timeout: 20_000 }).toMatchObject({ ply: 1 });
  }
});

test('publint finds nothing', async () => {
  const { buffer, byteOffset, length } = fs.readFileSync(tarball);
  expect((await publint({ pack: { tarball: buffer.slice(byteOffset, byteOffset + length) } })).messages).toEqual([]);
});

const importing = (names) => names.map((name, index) => `export * as part${index} from 'twoply${name}';`).join('\n');
const FOR_BROWSERS = ['', '/games', '/movement', '/chess', '/bots', '/testing', '/table'];

test('a strict TypeScript project can import every entry point', async () => {
  fs.writeFileSync(join(packed, 'page.ts'), importing(FOR_BROWSERS));
  fs.writeFileSync(join(packed, 'host.ts'), importing(['/server']));
  const tsc = (...args) =>
    node(packed, resolve('node_modules/typescript/bin/tsc'), '--strict', '--noEmit', ...args).catch(
      ({ stdout }) => stdout,
    );
  expect(await tsc('--module', 'preserve', '--exactOptionalPropertyTypes', 'page.ts')).toBe('');
  expect(
    await tsc('--module', 'nodenext', '--types', 'node', '--typeRoots', resolve('node_modules/@types'), 'host.ts'),
  ).toBe('');
});

test('a Vite project can bundle every entry point that is for browsers', async () => {
  fs.writeFileSync(join(packed, 'parts.js'), importing(FOR_BROWSERS));
  fs.writeFileSync(
    join(packed, 'index.html'),
    `<script type="module">import * as parts from './parts.js'; window.parts = parts;</script>`,
  );
  await node(packed, resolve('node_modules/vite/bin/vite.js'), 'build');
  const assets = join(packed, 'dist', 'assets');
  const built = fs
    .readdirSync(assets)
    .map((name) => fs.readFileSync(join(assets, name), 'utf8'))
    .join();
  expect([built.includes('attachShadow'), built.includes('browser-external')]).toEqual([true, false]);
});
