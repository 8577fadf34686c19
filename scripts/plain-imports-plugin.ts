import type { Plugin } from 'vite';

const SOURCE = /\/src\/.*(?<!\.test)\.ts$/;
const NAMED_IMPORT = /^import (\{.*\}) from ("\.[^"]*");$/gm;

/**
 * For Vitest, which reads an imported name through a getter at each use, and so makes a search
 * many times slower than in the build. This reads each name once. That is the same, as no module
 * changes an export and none imports in a circle. Every line keeps its number.
 */
export function plainImportsPlugin(): Plugin {
  return {
    name: 'plain-imports',
    enforce: 'post',
    transform(source, id) {
      if (!SOURCE.test(id) || id.includes('/node_modules/')) return null;
      let count = 0;
      const code = source.replace(NAMED_IMPORT, (_, names: string, path: string) => {
        const all = `__module${count++}`;
        return `import * as ${all} from ${path}; const ${names.replaceAll(' as ', ': ')} = ${all};`;
      });
      return { code, map: null };
    },
  };
}
