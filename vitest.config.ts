import { defineConfig } from 'vitest/config';
import { thirdGamePlugin } from './e2e/third-game/plugin.ts';
import { plainImportsPlugin } from './scripts/plain-imports-plugin.ts';

/** These hold for any game, so they run with a third one in the lists. */
const GENERIC = [
  'src/games/properties.test.ts',
  'src/links/{deal,same-cards}.test.ts',
  'src/replay/moments.test.ts',
  'e2e/third-game/*.test.ts',
];
/** These replace a browser's globals, so each file needs its modules afresh. */
const STUBBING = ['src/{web,solo,history}/**/*.test.ts'];
/** These need a database, a search or a large file. */
const HEAVY = [
  'src/{server,games/bots}/**/*.test.ts',
  'src/coach/search/{advice,ideas,reasons}.test.ts',
  'src/club/files/xlsx/*.test.ts',
];
const SLOW = [
  'src/lab/*.test.ts',
  'src/online/**/simulation.test.ts',
  'src/server/{fuzz,http/in-flight}.test.ts',
  'e2e/install.test.ts',
  'e2e/slow/**/*.test.ts',
];
/** The longest walks in Chromium. Each part of the app keeps a shorter one in `browser`. */
const SLOW_BROWSER = [
  'e2e/browser/{accessibility,keeping,site,table,table-*,taps-and-back,third-game}.test.ts',
  'e2e/browser/{club,club-deleting,club-files,club-pages,club-trust,pad-sending}.test.ts',
  'e2e/browser/together-*.test.ts',
];

const SHORT = { testTimeout: 60_000, hookTimeout: 60_000 };
const LONG = { testTimeout: 400_000, hookTimeout: 240_000, expect: { poll: { timeout: 30_000 } } };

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
          exclude: [...GENERIC, ...STUBBING, ...HEAVY, ...SLOW],
          isolate: false,
          ...SHORT,
        },
      },
      { plugins: [plainImportsPlugin()], test: { name: 'stubbing', include: STUBBING, ...SHORT } },
      {
        plugins: [thirdGamePlugin(), plainImportsPlugin()],
        test: { name: 'generic', include: GENERIC, isolate: false, ...SHORT },
      },
      {
        plugins: [plainImportsPlugin()],
        test: { name: 'heavy', include: HEAVY, exclude: SLOW, ...SHORT },
      },
      // These run the built command, as a user would.
      { test: { name: 'command', include: ['e2e/command/**/*.test.ts'], ...LONG } },
      {
        test: {
          name: 'browser',
          include: ['e2e/browser/**/*.test.ts'],
          exclude: SLOW_BROWSER,
          ...LONG,
        },
      },
      { test: { name: 'slow-browser', include: SLOW_BROWSER, ...LONG } },
      { plugins: [plainImportsPlugin()], test: { name: 'slow', include: SLOW, ...LONG } },
    ],
  },
});
