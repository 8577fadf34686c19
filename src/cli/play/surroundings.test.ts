import { expect, it } from 'vitest';
import { localLanguage, wantsColour } from './surroundings.ts';

it.each([
  [{ LANG: 'da_DK.UTF-8' }, 'da'],
  [{ LANG: 'da_DK.UTF-8', LC_ALL: 'nn_NO' }, 'nb'],
  [{ LANG: 'de_DE', LANGUAGE: 'de:da' }, 'da'],
  [{ LANG: 'da_DK', LC_ALL: 'C' }, 'en'],
])('speaks by %j in %s', (env, language) => {
  expect(localLanguage(env)).toBe(language);
});

it('colours a terminal and not a pipe, unless told otherwise', () => {
  expect([wantsColour({}, true), wantsColour({}, false)]).toEqual([true, false]);
  expect(wantsColour({ NO_COLOR: '1' }, true)).toBe(false);
  expect(wantsColour({ TERM: 'dumb' }, true)).toBe(false);
  expect(wantsColour({ FORCE_COLOR: '1' }, false)).toBe(true);
});
