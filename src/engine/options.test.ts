import { expect, it } from 'vitest';
import { parseRules, TIE_OPTION } from './options.ts';

const OPTIONS = {
  target: { kind: 'number', min: 1, max: 10, default: 5 },
  fast: { kind: 'switch', default: false },
  tie: TIE_OPTION,
};

it('gives a missing option its default', () => {
  const { value } = parseRules(OPTIONS, { target: 10 }, 'refuse');
  expect(value).toEqual({ target: 10, fast: false, tie: 'share' });
});

it.each([
  [{ target: 0 }, 'from 1 to 10'],
  [{ target: 11 }, 'from 1 to 10'],
  [{ target: 1.5 }, 'whole number'],
  [{ target: '5' }, 'whole number'],
  [{ fast: 1 }, 'true or false'],
  [{ tie: 'toss' }, '"share" or "play-on"'],
  [[], 'an object'],
  ['fast', 'an object'],
])('refuses %j and says what is allowed', (input, words) => {
  expect(parseRules(OPTIONS, input, 'ignore').error.message).toContain(words);
});

it('refuses or ignores an unknown name, as asked', () => {
  expect(parseRules(OPTIONS, { traget: 3 }, 'refuse').error.message).toContain('"traget"');
  expect(parseRules(OPTIONS, { traget: 3 }, 'ignore').value).not.toHaveProperty('traget');
});
