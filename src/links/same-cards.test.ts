import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../cards/random.ts';
import { LEVELS } from '../engine/bot.ts';
import { randomRules } from '../engine/testing/playing.ts';
import { GAME_IDS, GAMES } from '../games/list.ts';
import { cleanName } from '../input/names.ts';
import { randomRecord } from '../replay/testing/stories.ts';
import { termsOf } from '../table/testing/tables.ts';
import { challengeOf, challengePath, MOST_DEALS, readChallenge } from './same-cards.ts';

function randomChallenge(game, seed, sender, level = 'hard') {
  const random = seededRandom(seed);
  const setups = [];
  for (const _ of sender.points) setups.push(GAMES[game].shuffle(setups.at(-1) ?? null, random));
  return { game, rules: randomRules(GAMES[game], random), level, setups, sender };
}

describe.each(GAME_IDS)('a "same cards" link for %s', (game) => {
  it('gives back the deals, the rules, the bots and the sender', () => {
    const sender = fc.record({
      name: fc.string({ unit: 'binary', maxLength: 15 }).map(cleanName),
      points: fc.array(fc.integer({ min: -36, max: 26 }), { minLength: 1, maxLength: 12 }),
      assisted: fc.boolean(),
    });
    const property = fc.property(fc.nat(), sender, fc.constantFrom(...LEVELS), (...parts) => {
      const challenge = randomChallenge(game, ...parts);
      expect(readChallenge(challengePath(challenge))).toEqual({ value: challenge });
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('holds the longest match', () => {
    const sender = { name: '🃏'.repeat(20), points: Array(MOST_DEALS).fill(26), assisted: true };
    const challenge = randomChallenge(game, 1, sender);
    expect(readChallenge(challengePath(challenge))).toEqual({ value: challenge });
  });
});

it('opens a "same cards" link as written in version 1', () => {
  const path =
    '/same-cards#01AS1V8zZFVZ9eloQqYf2YUVtZ8it9a7oj0ET02WCrgYrT6aoP5wAS42zO2ykUDIi1SCzusB';
  const { value } = readChallenge(path);
  const sender = { name: 'Åse', points: [3, -2], assisted: true };
  expect(value).toMatchObject({ game: 'sproyte', level: 'hard', sender });
  expect(value.setups[1].hands[0].join(' ')).toBe('6C TC 7D QD 4H 5H 2S 3S 5S 9S QS AS');
});

describe('the cards of a match', () => {
  const person = { name: 'Åse', bot: null };
  const easy = { name: 'Idun', bot: 'easy' };
  const terms = { ...termsOf('sproyte'), players: [person, easy, easy] };
  const record = randomRecord('sproyte', 1);
  const match = { terms, seat: 0, records: [record], finished: true, assisted: false };

  it('can be sent once it is finished', () => {
    expect(challengeOf(match)).toMatchObject({ level: 'easy', setups: [{ hands: record.hands }] });
  });

  it.each([
    ['unfinished', { finished: false }],
    ['online', { terms: { ...terms, online: true } }],
    ['against mixed bots', { terms: { ...terms, players: [person, easy, { bot: 'hard' }] } }],
    ['too long', { records: Array(MOST_DEALS + 1).fill(record) }],
    ['damaged', { records: [record, {}] }],
  ])('cannot be sent if it is %s', (_, change) => {
    expect(challengeOf({ ...match, ...change })).toBeNull();
  });
});
