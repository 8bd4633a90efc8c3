import { defineConfig } from 'vite';
import { CSS_TARGET, NO_TIMING_WARNINGS } from './vite.config.ts';

/** The page of `twoply league`: one script and one stylesheet, which the command copies into each page. */
export default defineConfig({
  // Like `twoply/table`, it shows the table without the rest of the web app.
  mode: 'table',
  build: {
    outDir: 'dist/league',
    cssTarget: CSS_TARGET,
    cssCodeSplit: false,
    modulePreload: false,
    // The page opens from a file, where it can load no module, so it holds every language.
    chunkSizeWarningLimit: 1500,
    rolldownOptions: {
      ...NO_TIMING_WARNINGS,
      input: 'src/web/league/main.tsx',
      output: { codeSplitting: false, entryFileNames: 'page.js', assetFileNames: 'page[extname]' },
    },
  },
});
