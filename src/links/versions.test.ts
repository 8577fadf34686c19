// The samples were written by releases, and are never made anew.
import { afterEach, describe, expect, it } from 'vitest';
import { isCard } from '../cards/card.ts';
import { seededRandom } from '../cards/random.ts';
import { cardsOf } from '../engine/actions.ts';
import { BOT_LEVELS, LEVELS } from '../engine/bot.ts';
import { DigitReader, DigitWriter } from '../engine/digits.ts';
import { defaultRules } from '../engine/options.ts';
import { PASS_DIRECTIONS } from '../games/hearts/rules/pass.ts';
import { GAME_IDS, GAMES } from '../games/list.ts';
import { readDealLink } from './deal.ts';
import { checkLink } from './envelope.ts';
import { challengePath, readChallenge } from './same-cards.ts';
import VERSION_1 from './testing/version-1.json' with { type: 'json' };
import VERSION_2 from './testing/version-2.json' with { type: 'json' };

const read = (link) => (link.startsWith('/deal') ? readDealLink(link) : readChallenge(link));

/** As the samples have it, with moves and hands as text. */
function brief(key, value) {
  if (key === 'actions') return value.map((move) => `${move.seat}:${cardsOf(move)}`).join(' ');
  return Array.isArray(value) && isCard(value[0]) && value.length > 4 ? value.join(' ') : value;
}

function expectSamplesToOpen() {
  for (const { link, holds } of [...VERSION_1, ...VERSION_2]) {
    expect(JSON.parse(JSON.stringify(read(link).value, brief)), link).toMatchObject(holds);
  }
}

it('opens the links of every version', () => {
  expect(VERSION_1.map(({ link }) => checkLink(link).value.version)).toEqual(Array(16).fill(1));
  expect(VERSION_2.map(({ link }) => checkLink(link).value.version)).toEqual(Array(8).fill(2));
  expectSamplesToOpen();
});

describe('a later Stikk, with more of everything and in another order', () => {
  const { options } = GAMES.hearts;
  const lists = [GAME_IDS, LEVELS, BOT_LEVELS, PASS_DIRECTIONS];
  const today = lists.map((list) => [...list]);

  function upgrade() {
    GAMES.hearts.options = {
      blackMaria: { kind: 'switch', default: false },
      ...options,
      moon: { ...options.moon, values: ['choose', 'subtract', 'add'] },
      target: { ...options.target, max: 5000 },
    };
    for (const list of lists) list.reverse().unshift('later');
  }

  function downgrade() {
    GAMES.hearts.options = options;
    for (const [index, list] of lists.entries()) list.splice(0, list.length, ...today[index]);
  }

  afterEach(downgrade);

  it('opens them too', () => {
    upgrade();
    expectSamplesToOpen();
  });

  it.each([
    [{}, 'hard', 'opens'],
    [{ blackMaria: true }, 'hard', 'newer'],
    [{ moon: 'choose' }, 'hard', 'newer'],
    [{ target: 5000 }, 'hard', 'newer'],
    [{}, 'later', 'newer'],
  ])('writes rules %j and level %s in version 2, and here it is "%s"', (changed, level, fate) => {
    const setups = [GAMES.hearts.shuffle(null, seededRandom(1))];
    upgrade();
    const rules = { ...defaultRules(GAMES.hearts.options), ...changed };
    const sender = { name: 'Åse', points: [99], assisted: false };
    const challenge = { game: 'hearts', rules, level, setups, sender };
    const link = challengePath(challenge);
    expect(readChallenge(link)).toEqual({ value: challenge });
    downgrade();
    expect(readChallenge(link).problem ?? 'opens').toBe(fate);
  });
});

it('gives no two names that a link must tell apart the same code', () => {
  const options = GAME_IDS.map((id) => GAMES[id].options);
  const choices = options.flatMap(Object.values).map(({ values = [] }) => values);
  for (const names of [GAME_IDS, BOT_LEVELS, ...options.map(Object.keys), ...choices]) {
    const digits = new DigitWriter();
    for (const name of names) digits.name(name);
    const reader = new DigitReader(digits.text);
    expect(names.map(() => reader.name(names))).toEqual(names);
  }
});

it('reads the day, the second try, the totals and a bot’s choices as version 2 wrote them', () => {
  const daily = '/same-cards#00sS2x9isq7hTpZUO1nLzQFiFnS3Kt2zxCqtIbvjoJQ3LhuecOtcWC';
  const deal =
    '/deal#01ZD21x3BPYQZwlqtZA9ZyDYCAdMgFcEkVaIKewnFFQFiAsEanRAHTNIe3iKrc2g19H5n3GKhP' +
    '4Id2uKBHXmnB1wIdf4iuNKs';
  expect(readChallenge(daily).value).toMatchObject({ day: '2027-01-31', sender: { again: true } });
  const standing = { totals: [10, -12, 0, 3], dealsLeft: 0 };
  expect(readDealLink(deal).value).toMatchObject({ standing, stoodIn: [0] });
});
