import { readdirSync } from 'node:fs';

const TESTS = '(\\.test\\.ts$|/testing/)';

/**
 * What each folder holds, from the bottom up. A part imports only from those before it, so no
 * folders can form a circle. `.` is the folder's own files, and `a|b` are strangers to each other.
 * `*` is every subfolder that is not named. A folder that is not listed has the order `* .`.
 */
const LAYERS = {
  src: `cards|input|net engine|site search|words games table|club|coach|library replay|online
    links solo|history move server cli|web|lab .`,
  'src/search': '. expert',
  'src/coach': '. search',
  'src/games': 'common * . bots',
  'src/games/*': 'rules bot expert coach .',
  'src/club': '. * page',
  'src/club/files': 'common lists|text|xlsx grid|roles tables .',
  'src/online': '. service notices',
  'src/server': 'common db backup storage work http clubs tables push operator .',
  'src/cli': 'common arena|play games commands .',
  'src/web': 'platform ui table games features app .',
  'src/web/platform': 'storage * .',
  'src/web/ui': 'styles|text cards|faces . *',
  'src/web/games': 'common * .',
  'src/web/features': `solo|coach|club learn|share|online|pad replay|history practice
    review|move|reach`,
  'src/web/features/*': 'data text files|results * .',
};

function subfoldersOf(folder) {
  const entries = readdirSync(folder, { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
}

function layerRules(folder) {
  const subfolders = subfoldersOf(folder).filter((name) => !['testing', 'public'].includes(name));
  if (subfolders.length === 0) return [];
  const order = LAYERS[folder] ?? LAYERS[folder.replace(/[^/]+$/, '*')] ?? '* .';
  const layers = order.split(/\s+/).map((layer) => layer.split('|'));
  const heightOf = (part) => layers.findIndex((layer) => layer.includes(part));
  const height = (part) => (heightOf(part) < 0 ? heightOf('*') : heightOf(part));
  const pathOf = (part) => (part === '.' ? `^${folder}/[^/]+$` : `^${folder}/${part}/`);

  const homeless = subfolders.find((part) => height(part) < 0);
  if (homeless) throw new Error(`Give ${folder}/${homeless} a place in LAYERS`);
  const parts = [...subfolders, '.'];
  const rules = parts.map((part) => {
    const allowed = parts.filter((other) => other === part || height(other) < height(part));
    return {
      name: `layers-of-${folder.replaceAll('/', '-')}`,
      severity: 'error',
      from: { path: pathOf(part), pathNot: TESTS },
      to: { path: `^${folder}/`, pathNot: allowed.map(pathOf) },
    };
  });
  return [...rules, ...subfolders.flatMap((name) => layerRules(`${folder}/${name}`))];
}

const GAME_FOLDERS = `^src/(web/|cli/)?games/(?!common/|bots/)[^/]+/`;

/** Code that holds a whole deal while it is played, or thinks for a bot. */
const HIDDEN_CARDS = [
  '^src/(table|solo|move|search|coach/search|online/(service|notices)|web/platform/workers)/',
  '^src/games/(bots|[^/]+/(bot|expert))/',
];

export default {
  forbidden: [
    ...layerRules('src'),
    {
      name: 'only-lists-import-a-game',
      severity: 'error',
      from: { pathNot: ['^src/(web/|cli/)?games/', '^src/coach/games\\.ts$', TESTS] },
      to: { path: GAME_FOLDERS },
    },
    {
      name: 'a-game-imports-no-other',
      severity: 'error',
      from: { path: '^src/(?:web/|cli/)?games/(?!bots/)([^/]+)/', pathNot: TESTS },
      to: { path: GAME_FOLDERS, pathNot: '/games/$1/' },
    },
    {
      name: 'rules-know-no-bots',
      severity: 'error',
      from: { path: '^src/games/list\\.ts$' },
      to: { path: HIDDEN_CARDS, reachable: true },
    },
    {
      name: 'only-workers-hold-hidden-cards',
      severity: 'error',
      from: { path: '^src/web/', pathNot: ['^src/web/platform/workers/', TESTS] },
      to: { path: HIDDEN_CARDS, dependencyTypesNot: ['type-only'] },
    },
    {
      // The page may use these, as they deal only in finished deals.
      name: 'finished-deals-need-no-live-table',
      severity: 'error',
      from: { path: '^src/(replay|links|history|club|online/[^/]+$|coach/[^/]+$)', pathNot: TESTS },
      to: {
        path: HIDDEN_CARDS,
        pathNot: '^src/table/(state|snapshot)\\.ts$',
        dependencyTypesNot: ['type-only'],
      },
    },
    {
      name: 'the-app-holds-no-server',
      severity: 'error',
      from: { path: '^src/web/', pathNot: TESTS },
      to: { path: '^src/server/' },
    },
    {
      name: 'no-node-below-the-top',
      severity: 'error',
      from: { path: '^src/', pathNot: ['^src/(cli|server|lab)/', TESTS] },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-test-code-in-the-product',
      severity: 'error',
      from: { path: '^src/', pathNot: TESTS },
      to: { path: [`^src/.*${TESTS}`, '^e2e/'] },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
