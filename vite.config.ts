import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { transform } from 'esbuild';
import { defineConfig, type Plugin } from 'vite';
import { binaryModules } from './scripts/kernel.mjs';
import { GAME_IDS } from './src/games/catalogue.ts';
import { GAME_PAGES, type SiteFiles } from './src/protocol/site.ts';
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
      const { code } = await transform(source, { loader: 'ts', format: 'iife', minify: true });
      // `twoply build` replaces the first line.
      const worker = `const BUILD=${JSON.stringify(build)};\n${code}`;
      this.emitFile({ type: 'asset', fileName: 'service-worker.js', source: worker });
    },
  };
}

/** What a site of one game never loads: the built-in games and their puzzles, and whatever needs a server. */
const NOT_FOR_ONE_GAME = /src.(games.|puzzles.sets.|web.(online.(new-)?match-page|tournament.|dev.|home.))/;
const OPTIONAL_PARTS = { network: /chess-network/, solver: /connect-solver/ };
/** The workers are bundled before the page, and add their files here. */
const siteFiles = { common: new Set<string>(), network: new Set<string>(), solver: new Set<string>() };

/** Lists the files that `twoply build` copies, by following the imports from a bundle's entry. */
function listSiteFiles(isPage: boolean): Plugin {
  return {
    name: 'site-files',
    enforce: 'post',
    generateBundle(_, bundle): void {
      function add(name: string, part: keyof typeof siteFiles): void {
        const chunk = bundle[name];
        if (siteFiles[part].has(name) || chunk?.type !== 'chunk') return;
        for (const file of [name, ...(chunk.viteMetadata?.importedCss ?? [])]) siteFiles[part].add(file);
        for (const imported of chunk.imports) add(imported, part);
        for (const imported of chunk.dynamicImports) {
          const target = bundle[imported];
          // The module that was imported is the last of its chunk to run.
          const source = (target?.type === 'chunk' && (target.facadeModuleId ?? target.moduleIds.at(-1))) || imported;
          const optional = (['network', 'solver'] as const).find((each) => OPTIONAL_PARTS[each].test(source));
          if (!NOT_FOR_ONE_GAME.test(source)) add(imported, optional ?? part);
        }
      }
      const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry)?.fileName ?? '';
      add(entry, 'common');
      if (!isPage) return;
      const { common, network, solver } = siteFiles;
      const files: SiteFiles = {
        entry,
        common: [...common, ...readdirSync('src/web/public')],
        network: [...network],
        solver: [...solver],
      };
      this.emitFile({ type: 'asset', fileName: 'site-files.json', source: JSON.stringify(files) });
    },
  };
}

/**
 * A page of the first release that stays open across an upgrade loads its worker only when it first needs the computer.
 * Over plain HTTP no service worker has kept that file, so its name leads to today's worker, which takes the same
 * messages.
 */
function firstReleaseWorker(): Plugin {
  return {
    name: 'first-release-worker',
    generateBundle(_, bundle): void {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk' || !file.facadeModuleId?.endsWith('/computer/worker.ts')) continue;
        const source = `import '../${file.fileName}';\n`;
        this.emitFile({ type: 'asset', fileName: 'assets/worker-CAPiF4cJ.js', source });
      }
    },
  };
}

export default defineConfig({
  root: 'src/web',
  base: './',
  plugins: [previews(), tablePages(), serviceWorker(), listSiteFiles(true)],
  worker: {
    format: 'es',
    plugins: () => [binaryModules(), listSiteFiles(false), firstReleaseWorker()],
    rolldownOptions: NO_TIMING_WARNINGS,
  },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    rolldownOptions: {
      ...NO_TIMING_WARNINGS,
      output: {
        // The service worker knows a language's catalogue by its name.
        chunkFileNames: ({ facadeModuleId }) =>
          /i18n.locales./.test(facadeModuleId ?? '') ? 'assets/catalogue.[name]-[hash].js' : 'assets/[name]-[hash].js',
      },
    },
    cssTarget: CSS_TARGET,
  },
});
