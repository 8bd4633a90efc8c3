import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { transform } from 'esbuild';
import { defineConfig, type Plugin } from 'vite';
import { binaryModules } from './scripts/kernel.mjs';
import { GAME_IDS } from './src/games/catalogue.ts';
import { GAME_PAGES } from './src/protocol/site.ts';
import { buildPreviews } from './src/web/home/build-previews.ts';

/** Turns off the warning about slow plugins: the solver's WebAssembly kernel always takes seconds to compile. */
export const NO_TIMING_WARNINGS = { checks: { bundlerTimings: false } };

/** The first browsers with light-dark(), which the themes are written in. */
export const CSS_TARGET = ['chrome123', 'firefox120', 'safari17.5'];

/** Provides the home page's previews as a module. */
function previews(): Plugin {
  const name = 'virtual:previews';
  return {
    name,
    resolveId: (id) => (id === name ? `\0${name}` : undefined),
    load: async (id) => (id === `\0${name}` ? `export default ${JSON.stringify(await buildPreviews())}` : undefined),
  };
}

/** Writes each game's pages and the lists of games, so that a static host needs no rewrite rules. */
function tablePages(): Plugin {
  return {
    name: 'table-pages',
    enforce: 'post',
    generateBundle(_, bundle): void {
      const home = bundle['index.html'];
      if (home?.type !== 'asset') throw new Error('The home page was not built.');
      const source = String(home.source).replaceAll('="./', '="../../');
      for (const path of GAME_PAGES.flatMap((page) => GAME_IDS.map((id) => `${page}/${id}`))) {
        this.emitFile({ type: 'asset', fileName: `${path}/index.html`, source });
      }
      const listPage = String(home.source).replaceAll('="./', '="../');
      for (const path of ['games', 'puzzles', 'analysis']) {
        this.emitFile({ type: 'asset', fileName: `${path}/index.html`, source: listPage });
      }
    },
  };
}

/** Writes the service worker, with the list of the files that it precaches. */
function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    enforce: 'post',
    async generateBundle(_, bundle): Promise<void> {
      const assets = Object.keys(bundle).filter((name) => name.startsWith('assets/'));
      const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry);
      const home = bundle['index.html'];
      const publicFiles = readdirSync('src/web/public');
      // An asset's name holds a hash of its content, and the other files are hashed here.
      const hash = createHash('sha256').update(assets.sort().join() + (home?.type === 'asset' && home.source));
      for (const name of publicFiles) hash.update(readFileSync(`src/web/public/${name}`));
      const build = {
        version: hash.digest('hex').slice(0, 12),
        entry: entry?.fileName,
        files: [...assets, ...publicFiles],
      };
      const source = readFileSync('src/web/offline/service-worker.ts', 'utf8');
      const { code } = await transform(source, {
        loader: 'ts',
        format: 'iife',
        minify: true,
        define: { BUILD: JSON.stringify(build) },
      });
      this.emitFile({ type: 'asset', fileName: 'service-worker.js', source: code });
    },
  };
}

export default defineConfig({
  root: 'src/web',
  base: './',
  plugins: [previews(), tablePages(), serviceWorker()],
  worker: { format: 'es', plugins: () => [binaryModules()], rolldownOptions: NO_TIMING_WARNINGS },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    rolldownOptions: NO_TIMING_WARNINGS,
    cssTarget: CSS_TARGET,
  },
});
