import { expect, it } from 'vitest';
import { parseGameId } from './list.ts';

it('knows each game by the names that people type', () => {
  const hearts = ['Hearts', 'Hjerterfri', 'Hjertefri', ' hjerter '];
  const sproyte = ['Sprøyte', 'SPRØYTE', 'Sproyte', 'Sproeyte'];
  expect(new Set(hearts.map(parseGameId))).toEqual(new Set(['hearts']));
  expect(new Set(sproyte.map(parseGameId))).toEqual(new Set(['sproyte']));
  expect(parseGameId('whist')).toBeNull();
});
