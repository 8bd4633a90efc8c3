import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clientOf } from '../server/client.ts';
import { lines, run, serve, start, temporaryFolder } from './run.ts';

/** A folder with nothing installed, and a copy of Nim in it. */
function withGame(change = (source) => source) {
  const cwd = temporaryFolder();
  const source = fs.readFileSync('examples/nim.ts', 'utf8');
  const write = (name, text) => fs.writeFileSync(join(cwd, name), text);
  write('game.ts', change(source));
  const read = (name) => fs.readFileSync(join(cwd, name), 'utf8');
  return { cwd, source, write, read, twoply: (args) => run('twoply', args.split(' '), '', { cwd }) };
}

test.each(['morris', 'dots-and-boxes', 'battleship', 'crazy-eights'])(
  'the example %s passes without a warning',
  (name) => {
    expect(run('twoply', ['check', `examples/${name}.ts`, '--games', '2'])).toMatchObject({ status: 0, stderr: '' });
  },
);

test('check prints a warning, and still passes', () => {
  const { twoply } = withGame((source) => source.replace('evaluate:', 'evalute:'));
  expect(twoply('check game.ts --games 1')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^Warning: .*"evaluate"\?\n$/),
  });
});

test('check warns of an id that a server would refuse', () => {
  const { twoply, source, write } = withGame((source) => source.replace("id: 'nim'", "id: 'chess'"));
  expect(twoply('check game.ts --games 1')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^Warning: .*"chess".*"twoply serve"/),
  });
  write('game.ts', source.replace("id: 'nim'", "id: 'hex'"));
  expect(twoply('check game.ts --games 1').stderr).toBe('');
  expect(twoply('check tictactoe --games 1').stderr).toBe('');
});

test('a stylesheet is refused, at the line that imports it', () => {
  const { twoply, write } = withGame((source) => `import './look.css';\n${source}`);
  write('look.css', 'body { color: red }');
  expect(twoply('check game.ts')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/game\.ts:1:\d+: .*stylesheet/),
  });
});

test("the terminal shows the computer's rolls, and its help speaks only of the game at hand", () => {
  const { stdout } = run('twoply', 'play backgammon --bot1 easy --bot2 easy --seed 1'.split(' '), lines('', 'n'));
  expect(stdout).toMatch(/Rolled: \d-\d\.[\s\S]*?Dice: \[\d\] \[\d\][\s\S]*? plays \d+\/\d+/);
  const help = run('twoply', 'play mancala --vs easy'.split(' '), lines('', 'Ann', 'c', 'help', 'quit')).stdout;
  expect(help).toContain('On the board, ( ) marks the last move.');
  expect(help).not.toMatch(/king|check|winning line|claim/);
});

test('a setup is placed and turned in the terminal', () => {
  const play = (...typed) =>
    run('twoply', 'play examples/battleship.ts --vs easy --seed 1'.split(' '), lines('', 'Ann', ...typed, 'quit'));
  /** The cells of the shortest ship, on the last board that was drawn. */
  function shipIn({ stdout }) {
    const rows = stdout
      .split('Your fleet')
      .at(-1)
      .match(/^\d .*/gm)
      .map((row) => row.split(/ +/));
    return rows.flatMap(([number, ...cells]) =>
      cells.flatMap((symbol, column) => (symbol === 'D' ? 'abcdefgh'[column] + number : [])),
    );
  }
  const [picked] = shipIn(play());
  const placed = shipIn(play(`${picked} a8`));
  expect(placed).toContain('a8');
  const turned = shipIn(play(`${picked} a8`, 'turn a8'));
  expect([placed, turned].map((cells) => new Set(cells.map(([column]) => column)).size).sort()).toEqual([1, 2]);
});

test('a move that the board does not show is listed first', () => {
  expect(run('twoply', ['play', 'hex'], lines('', 'Ann', 'Bo', 'f6', 'quit')).stdout).toContain('Moves: swap a1');
});

test("build writes only the game's own site, under its title, and replaces only its own files", () => {
  const { cwd, source, twoply, read, write } = withGame((text) =>
    text.replace("title: 'Nim'", () => "title: '<b>$& Nim'"),
  );
  expect(twoply('build game.ts --out site').status).toBe(0);
  expect(read('site/index.html')).toContain('<title>&lt;b&gt;$&amp; Nim</title>');
  expect(JSON.parse(read('site/app.webmanifest')).name).toBe('<b>$& Nim');
  expect(fs.readdirSync(join(cwd, 'site/assets')).join()).not.toMatch(
    /chess|checkers|solver|tournament|match-page|dev-page/,
  );

  write('site/CNAME', 'mine');
  write('game.ts', source.replace("id: 'nim'", "id: 'heaps'"));
  write('icon.svg', '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>');
  const worker = read('site/service-worker.js');
  expect(twoply('build game.ts --out site --icon icon.svg').status).toBe(0);
  expect([read('site/CNAME'), fs.readdirSync(join(cwd, 'site/rules'))]).toEqual(['mine', ['heaps.js']]);
  expect(read('site/service-worker.js')).not.toBe(worker);
  expect(read('site/icon.svg')).not.toContain('script');
});

test("build overwrites nobody's page, and publishes no broken game", () => {
  const { cwd, source, twoply, read, write } = withGame();
  write('index.html', 'mine');
  expect(twoply('build game.ts --out .')).toMatchObject({ status: 2, stderr: expect.stringContaining('index.html') });
  write('game.ts', source.replace(/evaluate: .*/, 'evaluate: (state) => state.no.such,'));
  expect(twoply('build game.ts --out site')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/game\.ts:\d+:\d+/),
  });
  expect([read('index.html'), fs.readdirSync(cwd).sort()]).toEqual(['mine', ['game.ts', 'index.html']]);
});

test('dev starts on a broken file, and follows it and the files that it imports', async () => {
  const { cwd, source, write } = withGame((text) => `import './later.ts';\n${text}`);
  const dev = start('twoply', ['dev', 'game.ts', '--port', '0'], { cwd });
  await dev.waitFor('is at');
  const [url] = /http:\S+/.exec(dev.output());
  const get = async (path) => (await fetch(url + path)).text();
  expect(await get('/')).toMatch(/game\.ts:1:\d+/);
  for (const word of ['first', 'second']) {
    write('later.ts', `globalThis.word = '${word}';`);
    await expect.poll(() => get('/rules/nim.js'), { timeout: 10_000 }).toContain(`word="${word}"`);
  }
  write('game.ts', `${source}\n}`);
  await expect.poll(() => get('/'), { timeout: 10_000 }).toMatch(/game\.ts:\d+:1/);
});

test('with --only, no other game can be started, but its stored matches go on', async () => {
  const database = join(temporaryFolder(), 'games.db');
  const first = await serve(database);
  const { id, tokens } = await clientOf(first.url).seatTwo();
  first.child.kill();
  await first.exited;
  const { call } = clientOf(
    (await serve(database, '--port 0 --only --game hex --game examples/nim.ts'.split(' '))).url,
  );
  expect((await call('', { game: 'chess', name: 'Ann' })).error.message).toContain('hex or nim');
  expect((await call('', { game: 'hex', name: 'Ann' })).code).toBe(201);
  expect((await call(`/${id}/moves`, { ply: 0, move: 'd' }, tokens[0])).code).toBe(200);
  expect(run('twoply', 'serve --only --port 0 --database :memory:'.split(' ')).status).toBe(2);
});

test('a game file that has the id of a newer built-in game is still the one that is served', async () => {
  const { cwd } = withGame((source) => source.replace("id: 'nim'", "id: 'hex'"));
  const { url } = await serve(':memory:', ['--port', '0', '--game', 'game.ts'], { cwd });
  const { call } = clientOf(url);
  const { id, invite } = await call('', { game: 'hex', name: 'Ann' });
  const joined = run('twoply', ['join', `${url}/match/${id}#invite=${invite}`, '--bot', 'easy']);
  expect(joined.stderr).toContain('Give its file with --game');
  expect(Object.keys((await call(`/${id}`)).options)).not.toContain('swap');
});
