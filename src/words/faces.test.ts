import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { FACES, facesOf } from './faces.ts';

const bot = (name) => ({ name, bot: 'easy' });
const person = (name, face) => ({ name, bot: null, face });

it('has a drawing of every face', () => {
  const drawings = readdirSync('src/web/ui/faces').filter((name) => name.endsWith('.svg'));
  expect(drawings.sort()).toEqual(FACES.map((face) => `${face}.svg`).sort());
});

it('gives a bot its own portrait, unless a person has chosen that', () => {
  expect(facesOf([person(''), bot('Idun'), bot('Odin')])).toEqual(['fox', 'braids', 'hat']);
  const faces = facesOf([bot('Idun'), bot('Odin'), person('Åse', 'braids')]);
  expect(faces).toEqual(['bobble-hat', 'hat', 'braids']);
});

it('tells apart people whose names would give them the same animal', () => {
  expect(new Set(facesOf(['ab', 'ba', 'ab'].map((name) => person(name)))).size).toBe(3);
});
