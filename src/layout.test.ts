// What docs/architecture.md promises of the tree, beyond the rules for imports.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { GAME_IDS, gameName } from './games/list.ts';

const SOURCES = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.(tsx?|css|html)$/.test(path) && !/\.test\.ts$|\/testing\//.test(path))
  .map((path) => ({ path, text: readFileSync(`src/${path}`, 'utf8') }));

it.each(GAME_IDS)('names %s in at most 12 files outside its own folders', (id) => {
  const strangers = SOURCES.filter(({ path }) => !path.includes(`/${id}/`));
  // The suit of hearts is no game, so an id counts only where it stands as code.
  const names = new RegExp(`['/]${id}['/]|\\b${id}:|${gameName(id, 'da')}`, 'i');
  const naming = strangers.filter(({ text }) => names.test(text)).map(({ path }) => path);
  expect(naming).toContain('games/list.ts');
  expect(naming.length, naming.join(' ')).toBeLessThanOrEqual(12);
  const compares = new RegExp(`([=!]== |case )'${id}'`);
  expect(strangers.filter(({ text }) => compares.test(text)).map(({ path }) => path)).toEqual([]);
});

it('gives no two exported types, classes or components one name', () => {
  // The library writes its public types out again on purpose.
  const inner = SOURCES.filter(({ path }) => !path.startsWith('library/'));
  const declaration = /(?<=^export (?:abstract )?(?:interface|type|class|function) )[A-Z]\w+/gm;
  const names = inner.flatMap(({ text }) => text.match(declaration) ?? []);
  expect(names).toContain('Card');
  expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([]);
});
