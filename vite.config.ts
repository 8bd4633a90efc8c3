import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { GAME_IDS } from './src/games/catalogue.ts';
import { buildShowcase } from './src/web/home/showcase.ts';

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

const WEB_APP: UserConfig = {
  root: 'src/web',
  base: './',
  plugins: [showcase(), tablePages()],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The first browsers with light-dark(), which the themes are written in.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
  },
};

/** Replaces the compiled `c4` with one file, since loading its modules one by one is most of its start. */
const C4: UserConfig = { build: { ssr: 'src/cli/c4.ts', outDir: 'dist/cli', emptyOutDir: false } };

export default defineConfig(({ mode }) => (mode === 'c4' ? C4 : WEB_APP));
