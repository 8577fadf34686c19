import { expect, it } from 'vitest';
import { defaultRules, parseRules } from '../engine/options.ts';
import { GAME_IDS, GAMES, parseGameId } from './list.ts';

it('knows each game by the names that people type', () => {
  const hearts = ['Hearts', 'Hjerterfri', 'Hjertefri', ' hjerter '];
  const sproyte = ['Sprøyte', 'SPRØYTE', 'Sproyte', 'Sproeyte'];
  expect(new Set(hearts.map(parseGameId))).toEqual(new Set(['hearts']));
  expect(new Set(sproyte.map(parseGameId))).toEqual(new Set(['sproyte']));
  expect(parseGameId('whist')).toBeNull();
});

it.each(GAME_IDS)('describes a short match of %s that its rules allow', (id) => {
  const { options, shortMatch } = GAMES[id];
  expect(parseRules(options, shortMatch, 'refuse').ok).toBe(true);
  for (const [name, most] of Object.entries(shortMatch)) {
    expect(most).toBeLessThan(defaultRules(options)[name]);
  }
});
