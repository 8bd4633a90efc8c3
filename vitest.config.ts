import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { binaryModules } from './scripts/kernel.mjs';

const MAX_WORKERS = Math.max(2, availableParallelism() - 1);
const COVERED = ['core', 'match', 'movement', 'games'];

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
      {
        plugins: [binaryModules()],
        test: {
          name: 'unit',
          include: ['src/**/*.test.ts', 'test/*.test.ts', 'training/*.test.ts'],
          testTimeout: 60_000,
          tags: [{ name: 'slow', description: 'Takes seconds, so `npm run test:unit` leaves it to `npm test`.' }],
        },
      },
      { test: { name: 'command', include: ['test/command/*.test.ts'], testTimeout: 60_000 } },
      {
        test: {
          name: 'server',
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
          include: ['test/browser/*.test.ts'],
          testTimeout: 90_000,
          hookTimeout: 90_000,
          expect: { poll: { timeout: 10_000 } },
        },
      },
    ],
  },
});
