import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { binaryModules } from './scripts/kernel.mjs';
import { CSS_TARGET, NO_TIMING_WARNINGS } from './vite.config.ts';

/** `twoply/table`: modules that import no package, so that a page can load them with a bundler or without. */
export default defineConfig({
  mode: 'table',
  plugins: [binaryModules()],
  resolve: {
    alias: [{ find: './threads.ts', replacement: fileURLToPath(new URL('src/web/embed/threads.ts', import.meta.url)) }],
  },
  worker: {
    format: 'es',
    plugins: () => [binaryModules()],
    rolldownOptions: { ...NO_TIMING_WARNINGS, output: { codeSplitting: false } },
  },
  build: {
    outDir: 'dist/table',
    lib: { entry: { index: 'src/web/embed/index.ts' }, formats: ['es'] },
    cssTarget: CSS_TARGET,
    rolldownOptions: { ...NO_TIMING_WARNINGS, preserveEntrySignatures: 'allow-extension' },
  },
});
