import { realpathSync, statSync } from 'node:fs';
import { createRules, type Game } from '../../core/game.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { whyNoGame, whyNoRules } from '../../core/shape.ts';
import { bundleGame } from './bundle.ts';
import { nameBundle, placeOfError } from './error-place.ts';

/** A game that was loaded from a file, with what pages and workers need to load it too. */
export interface GameFile {
  readonly game: Game;
  /** One module, whose default export is the game. */
  readonly code: string;
  /** That module, for `import()` in Node. */
  readonly url: string;
}

/** Makes each load run the file afresh. */
let loads = 0;

const SCRIPT_NAME = /\.[cm]?[jt]sx?$/i;

/** Compiles and runs a TypeScript or JavaScript file whose default export is a game. The file is trusted code. */
export async function loadGameFile(path: string): Promise<Result<GameFile>> {
  if (!isFile(path)) return fail('no-game-file', `There is no game file ${path}.`);
  if (!SCRIPT_NAME.test(path)) return fail('bad-game-file', `${path} is not a .ts or a .js file.`);
  const realPath = realpathSync(path);
  const bundle = await bundleGame(realPath);
  if (!bundle.ok) return bundle;
  const named = `${bundle.value.code}//# sourceURL=${nameBundle(bundle.value, realPath)}\n`;
  // Nothing is written to disk.
  const url = `data:text/javascript;base64,${Buffer.from(named).toString('base64')}#${++loads}`;
  try {
    const { default: exported } = await import(/* @vite-ignore */ url);
    const flaw = exported === undefined ? 'It needs "export default defineGame({ ... })".' : whyNoGame(exported);
    if (flaw) return fail('bad-game-file', `${path} does not export a game. ${flaw}`);
    const game: Game = { ...exported, create: (options) => exported.create(options), edition: bundle.value.edition };
    const rules = createRules(game);
    const lack = rules.ok ? whyNoRules(rules.value) : `It refuses its own default options. ${rules.error.message}`;
    return lack ? fail('bad-game-file', `${path}: ${lack}`) : ok({ game, code: bundle.value.code, url });
  } catch (error) {
    return fail('bad-game-file', `${placeOfError(error) ?? path}: ${String(error)}`);
  }
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
