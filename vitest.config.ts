import { defineConfig } from 'vitest/config';
import { plainImportsPlugin } from './scripts/plain-imports-plugin.ts';

export default defineConfig({
  test: {
    // Tests often wait for a browser or a server, so more run at once than there are cores.
    maxWorkers: 3,
    projects: [
      {
        plugins: [plainImportsPlugin()],
        test: {
          name: 'unit',
          include: ['src/**/*.test.ts'],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        // These run the built command, as a user would.
        test: {
          name: 'command',
          include: ['e2e/command/**/*.test.ts'],
          testTimeout: 240_000,
          hookTimeout: 240_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
      {
        test: {
          name: 'install',
          include: ['e2e/install.test.ts'],
          testTimeout: 400_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          name: 'browser',
          include: ['e2e/browser/**/*.test.ts'],
          testTimeout: 240_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
