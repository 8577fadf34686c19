import { expect, it } from 'vitest';
import { defaultRules, listOptions } from '../../engine/options.ts';
import { GAMES } from '../../games/list.ts';
import { LANGUAGES } from '../../words/language.ts';
import { HEARTS_RULES } from './hearts/rules.ts';
import { SPROYTE_RULES } from './sproyte/rules.ts';

const PAGES = { hearts: HEARTS_RULES, sproyte: SPROYTE_RULES };

function wording(game, changed, language = 'en', dealCount = undefined) {
  const rules = { ...defaultRules(GAMES[game].options), ...changed };
  const sections = Object.values(PAGES[game].sections({ rules, dealCount }, language));
  return sections
    .flatMap(({ paragraphs, chosen }) => [...paragraphs, chosen])
    .filter(Boolean)
    .join(' ');
}

function anotherValue(option) {
  if (option.kind === 'number') return option.max;
  return (option.values ?? [true, false]).find((value) => value !== option.default);
}

it.each(Object.keys(PAGES))('every house rule of %s changes its rules page', (game) => {
  for (const [name, option] of listOptions(GAMES[game].options)) {
    for (const language of LANGUAGES) {
      const changed = wording(game, { [name]: anotherValue(option) }, language);
      expect(changed, `${name} in ${language}`).not.toBe(wording(game, {}, language));
    }
  }
});

it.each([
  ['hearts', { target: 50 }, 'has 50 or more', '100'],
  ['hearts', { queenBreaksHearts: true }, 'breaks hearts too', 'does not break'],
  ['hearts', { pointsOnFirstTrick: true }, 'may fall even in the first', 'nobody may'],
  ['hearts', { moon: 'subtract' }, 'you get −26', '26 each'],
  ['hearts', { tie: 'play-on' }, 'play goes on', 'share the win'],
  ['sproyte', { minusPoints: true }, 'a point minus', 'not minus'],
  ['sproyte', { tie: 'play-on' }, 'whole rounds are played', 'share the win'],
])('%s with %j says “%s”, and not “%s”', (game, rules, said, unsaid) => {
  expect(wording(game, rules)).toContain(said);
  expect(wording(game, rules)).not.toContain(unsaid);
});

it.each(Object.keys(PAGES))('%s of a set length ends then, tie or not', (game) => {
  const page = wording(game, { tie: 'play-on' }, 'en', 2);
  expect(page).toContain('After deal 2,');
  expect(page).toContain('share the win');
});
