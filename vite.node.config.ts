import { defineConfig } from 'vite';
import { binaryModules } from './scripts/kernel.mjs';

const ENTRY_POINTS = [
  'index',
  'games/index',
  'games/chess/index',
  'movement/index',
  'bots/index',
  'server/index',
  'client/index',
  'testing/index',
];

const WORKERS = [
  'cli/arena/worker',
  'cli/league/worker',
  'cli/uci/worker',
  'server/bots/worker',
  'server/store/sqlite/worker',
  'server/tournaments/pairing-worker',
];

/** The modules that use chess's integer encoding. They form one chunk, so that V8 can inline the encoding's helpers. */
const USES_CHESS_ENCODING =
  /games.chess.(position.|notation.|search.|(variants?|pieces|endings|chess|pgn.replayer|game.(scene|rules|state))\.ts)/;

/**
 * The library and the commands. They are bundled because V8 folds constants and inlines small functions within a
 * module but not across modules, which is worth a third of chess's speed. `c4` is built alone, into one file, because
 * loading modules takes most of its start-up time.
 */
export default defineConfig(({ mode }) => {
  const entries = mode === 'c4' ? ['cli/c4'] : [...ENTRY_POINTS, 'cli/twoply', ...WORKERS];
  return {
    plugins: [binaryModules()],
    build: {
      ssr: true,
      target: 'node20',
      emptyOutDir: false,
      rolldownOptions: {
        input: Object.fromEntries(entries.map((entry) => [entry, `src/${entry}.ts`])),
        checks: { bundlerTimings: false },
        preserveEntrySignatures: 'allow-extension',
        optimization: { inlineConst: { mode: 'all', pass: 3 } },
        output: {
          chunkFileNames: 'chunks/[name]-[hash].js',
          codeSplitting: {
            groups: [{ name: 'chess', test: USES_CHESS_ENCODING, includeDependenciesRecursively: false }],
          },
          topLevelVar: false,
          minifyInternalExports: false,
        },
      },
    },
  };
});
