import { availableParallelism } from 'node:os';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import type { ProjectConfig } from 'vitest/node';
import { binaryModules } from './scripts/kernel.mjs';

const MAX_WORKERS = Math.max(2, availableParallelism() - 1);
const COVERED = ['core', 'match', 'movement', 'games'];
/** The built product is loaded by Node itself, as a user's would be. That is also faster than through Vite. */
const NATIVE_DIST = { server: { deps: { external: [/\/dist\//] } } };
/** Tests that mock nothing can share a worker, which then loads and compiles each module only once. */
const IN_SHARED_WORKERS = { ...NATIVE_DIST, isolate: false };
/** These unit tests replace modules, with `vi.mock`. */
const WITH_MOCKS = ['src/server/{addresses,bots/pool,store/store}.test.ts'];

function unitProject(settings: ProjectConfig): TestProjectInlineConfiguration {
  const slow = { name: 'slow', description: 'Takes seconds, so `npm run test:unit` leaves it to `npm test`.' };
  return { plugins: [binaryModules()], test: { ...settings, testTimeout: 60_000, tags: [slow] } };
}

export default defineConfig({
  test: {
    maxWorkers: MAX_WORKERS,
    coverage: {
      include: COVERED.map((folder) => `src/${folder}/**/*.ts`),
      reporter: ['text-summary', 'html'],
      thresholds: Object.fromEntries(COVERED.map((folder) => [`src/${folder}/**`, { lines: 95 }])),
    },
    projects: [
      { test: { name: 'package', include: ['test/package/*.test.ts'], testTimeout: 300_000, hookTimeout: 300_000 } },
      unitProject({
        name: 'unit',
        ...IN_SHARED_WORKERS,
        include: ['src/**/*.test.ts', 'test/*.test.ts', 'training/*.test.ts'],
        exclude: WITH_MOCKS,
      }),
      unitProject({ name: 'unit-with-mocks', ...NATIVE_DIST, include: WITH_MOCKS }),
      { test: { name: 'command', ...IN_SHARED_WORKERS, include: ['test/command/*.test.ts'], testTimeout: 60_000 } },
      {
        test: {
          name: 'server',
          ...NATIVE_DIST,
          // These tests mostly wait for clocks, so one more can run at a time. That needs them to run as a group, last.
          maxWorkers: MAX_WORKERS + 1,
          sequence: { groupOrder: 1 },
          include: ['test/{server,faults}/*.test.ts'],
          testTimeout: 60_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
      {
        test: {
          name: 'browser',
          ...IN_SHARED_WORKERS,
          include: ['test/browser/*.test.ts'],
          testTimeout: 90_000,
          hookTimeout: 90_000,
          expect: { poll: { timeout: 10_000 } },
        },
      },
    ],
  },
});
