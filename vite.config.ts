import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { transform } from 'esbuild';
import { defineConfig, type Plugin } from 'vite';
import { solverKernel } from './scripts/kernel.mjs';
import { GAME_IDS } from './src/games/catalogue.ts';
import { buildShowcase } from './src/web/home/showcase.ts';

/** The kernel takes seconds to compile, which is no cause for a warning. */
export const QUIET = { checks: { bundlerTimings: false } };

/** The first browsers with light-dark(), which the themes are written in. */
export const CSS_TARGET = ['chrome123', 'firefox120', 'safari17.5'];

function showcase(): Plugin {
  const name = 'virtual:showcase';
  return {
    name,
    resolveId: (id) => (id === name ? `\0${name}` : undefined),
    load: async (id) => (id === `\0${name}` ? `export default ${JSON.stringify(await buildShowcase())}` : undefined),
  };
}

/** Writes a page for each table, so that a static host needs no rewrite rules. */
function tablePages(): Plugin {
  return {
    name: 'table-pages',
    enforce: 'post',
    generateBundle(_, bundle): void {
      const home = bundle['index.html'];
      if (home?.type !== 'asset') throw new Error('The home page was not built.');
      const source = String(home.source).replaceAll('="./', '="../../');
      for (const id of GAME_IDS) this.emitFile({ type: 'asset', fileName: `play/${id}/index.html`, source });
    },
  };
}

/** Writes the service worker, with the list of the files that it is to keep. */
function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    enforce: 'post',
    async generateBundle(_, bundle): Promise<void> {
      const assets = Object.keys(bundle).filter((name) => name.startsWith('assets/'));
      const [entry, home] = [
        Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry),
        bundle['index.html'],
      ];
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
  plugins: [showcase(), tablePages(), serviceWorker()],
  worker: { format: 'es', plugins: () => [solverKernel()], rolldownOptions: QUIET },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    rolldownOptions: QUIET,
    cssTarget: CSS_TARGET,
  },
});
