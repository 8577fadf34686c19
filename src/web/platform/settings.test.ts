import './testing/window.ts';
import { expect, it } from 'vitest';
import { preferredLanguage } from '../../words/language.ts';
import { readSettings } from './settings.ts';

it('reads settings as stored in version 1', () => {
  const settings = {
    language: 'nb',
    name: 'Åse',
    level: 'easy',
    rules: {
      hearts: {
        target: 50,
        queenBreaksHearts: true,
        pointsOnFirstTrick: true,
        jackOfDiamonds: true,
        moon: 'subtract',
        tie: 'play-on',
      },
      sproyte: { rounds: 2, minusPoints: true, aceLowInNullo: true, tie: 'play-on' },
    },
    speed: 'slow',
    oneTap: true,
    fourColours: true,
    sound: true,
  };
  expect(readSettings({ version: 1, ...settings })).toMatchObject(settings);
});

it('loses only the value that is damaged', () => {
  const stored = { name: 'Bo', level: 7, rules: { hearts: { target: -1, moon: 'subtract' } } };
  expect(readSettings(stored)).toMatchObject({
    name: 'Bo',
    level: 'medium',
    rules: { hearts: { target: 100, moon: 'subtract' }, sproyte: { rounds: 3 } },
  });
});

it.each([
  [['da-DK', 'en'], 'da'],
  [['sv', 'nn-NO'], 'nb'],
  [['no'], 'nb'],
  [['de'], 'en'],
])('gives a browser that asks for %j the language %s', (tags, language) => {
  expect(preferredLanguage(tags)).toBe(language);
});
