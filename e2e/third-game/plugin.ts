import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const GAME = fileURLToPath(new URL('./game.ts', import.meta.url));

/** The lists that docs/architecture.md says every game must join, and what each is given. */
const LISTS = {
  'src/games/list.ts': ['DESCRIPTIONS', 'description'],
  'src/games/formats.ts': ['FORMATS', 'formats'],
  'src/games/bots/list.ts': ['BOTS', 'bots'],
  'src/cli/games/list.ts': ['COMMENTARIES', 'commentary'],
  'src/web/games/list.ts': ['WEB_GAMES', 'ui'],
};

/** Adds one entry to each list as it is loaded, and changes nothing else. */
export function thirdGamePlugin(): Plugin {
  return {
    name: 'third-game',
    enforce: 'pre',
    transform(source, id) {
      const [list, part] = Object.entries(LISTS).find(([file]) => id.endsWith(file))?.[1] ?? [];
      if (!list) return null;
      const entries = new RegExp(`(const ${list}\\b[^=]*= \\{[^}]*?),?\\s*\\}`);
      if (!entries.test(source)) throw new Error(`${id} has no list ${list}`);
      const added = source.replace(entries, '$1, twohand }');
      return {
        code: `import { ${part} as twohand } from ${JSON.stringify(GAME)};${added}`,
        map: null,
      };
    },
  };
}
