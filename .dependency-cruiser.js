const TESTS = '(\\.test\\.ts$|/testing/)';

/** A folder may import from itself and from the folders listed, and from nowhere else in src. */
function layer(folder, ...below) {
  return {
    name: `${folder}-imports`,
    severity: 'error',
    from: { path: `^src/${folder}/`, pathNot: TESTS },
    to: { path: '^src/', pathNot: `^src/(${[folder, ...below].join('|')})/` },
  };
}

const RULES = ['cards', 'engine', 'games'];

export default {
  forbidden: [
    layer('cards'),
    layer('engine', 'cards'),
    layer('net'),
    layer('search', 'cards', 'engine', 'net'),
    layer('games', 'cards', 'engine', 'net', 'search'),
    layer('words', ...RULES),
    layer('table', ...RULES),
    layer('club', ...RULES, 'words'),
    layer('online', ...RULES, 'table', 'club'),
    layer('coach', ...RULES, 'net', 'search', 'table', 'words'),
    layer('lab', ...RULES, 'net', 'search'),
    layer('library', ...RULES),
    layer('server', ...RULES, 'table', 'club', 'online'),
    layer('web', ...RULES, 'table', 'words', 'club', 'online', 'coach'),
    layer('cli', ...RULES, 'table', 'words', 'club', 'online', 'coach', 'server'),
    {
      name: 'games-are-strangers',
      severity: 'error',
      from: { path: '^src/games/([^/]+)/', pathNot: TESTS },
      to: { path: '^src/games/', pathNot: '^src/games/$1/' },
    },
    {
      name: 'rules-know-no-bots',
      severity: 'error',
      from: { path: '^src/games/[^/]+/rules/', pathNot: TESTS },
      to: { path: '^src/(search|games/[^/]+/(bot|expert))/' },
    },
    {
      name: 'only-the-worker-holds-hidden-cards',
      severity: 'error',
      from: {
        path: '^src/web/',
        pathNot: [
          '^src/web/(\\w+/worker|solo/(service|matches|sitting|shelved-log|played|same-cards))\\.ts$',
          '^src/web/learn/lesson-table\\.ts$',
          // A replay is of a finished deal, which hides nothing.
          '^src/web/replay/moments\\.ts$',
          TESTS,
        ],
      },
      to: {
        path: '^src/(table/|online/(?!protocol|guest)|games/(plain-|fetched-)?bots|web/solo/(service|matches|sitting|shelf|shelved-log|played|same-cards))',
        dependencyTypesNot: ['type-only'],
      },
    },
    {
      name: 'no-node-in-the-browser',
      severity: 'error',
      from: { path: '^src/', pathNot: ['^src/(cli|server|lab)/', TESTS] },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-test-code-in-the-product',
      severity: 'error',
      from: { path: '^src/', pathNot: TESTS },
      to: { path: `^src/.*${TESTS}` },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
