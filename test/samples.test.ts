import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { loadGame } from '../src/games/catalogue.ts';
import { openPuzzle } from '../src/puzzles/exercise.ts';
import { FORMAT_VERSIONS, parseSample, samplePath, versionsWith } from './samples/samples.ts';

// If a sample no longer opens, mend the code. A new format gets a new folder, and a line here.
const CHECKSUMS = {
  1: 'ad2536a26ad77d6cfb6d9abec4b17ab28cd572f5e6b4c6ce6433d5101064b0ee',
  2: '96c0f0a3ed2b3d8c4da21035198630a407476b2d6ba98b0cee3c82d17205b7cd',
};

function checksumOf(version) {
  const hash = createHash('sha256');
  const names = fs.readdirSync(samplePath(version, ''), { recursive: true }).map((name) => name.replaceAll('\\', '/'));
  // A file manager may add hidden files.
  for (const name of names.filter((each) => !/(^|\/)\./.test(each)).sort()) {
    const path = samplePath(version, name);
    if (fs.statSync(path).isFile()) hash.update(name).update(fs.readFileSync(path));
  }
  return hash.digest('hex');
}

test('no sample has been changed, added or removed', () => {
  expect(Object.fromEntries(FORMAT_VERSIONS.map((version) => [version, checksumOf(version)]))).toEqual(CHECKSUMS);
});

test.each(versionsWith('puzzles.json'))('each puzzle of a list of format %s plays to its win', async (version) => {
  const [game, puzzles] = [await loadGame('connect4'), parseSample(version, 'puzzles.json')];
  const lengths = puzzles.map((puzzle) => openPuzzle(game, puzzle).value?.solution.length);
  expect(lengths).toEqual(puzzles.map(({ winsIn }) => 2 * winsIn - 1));
});
