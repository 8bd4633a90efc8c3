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

export default defineConfig({
  root: 'src/web',
  base: './',
  plugins: [showcase(), tablePages()],
  worker: { format: 'es', plugins: () => [solverKernel()], rolldownOptions: QUIET },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    rolldownOptions: QUIET,
    cssTarget: CSS_TARGET,
  },
});
