import { describe, expect, it } from 'vitest';
import { randomDeal, viaJson } from '../engine/testing/playing.ts';
import { recordOf, verdictOn } from './formats.ts';
import { GAMES } from './list.ts';

function sample(id) {
  for (let seed = 0; ; seed++) {
    const record = viaJson(recordOf(id, randomDeal(GAMES[id], seed).last));
    if (record.pass !== 'none') return record;
  }
}

function errorAfter(id, damage) {
  const record = sample(id);
  damage(record);
  return verdictOn(record).error;
}

describe.each(['hearts', 'sproyte'])('a record of %s', (id) => {
  it('may use lower case and 10, and lack or add fields', () => {
    const { version: _version, ...record } = sample(id);
    const text = JSON.stringify({ ...record, note: 'x', rules: { ...record.rules, later: 1 } });
    const typed = text.replace(/"[2-9TJQKA][CDHS]"/g, (card) =>
      card.replace('T', '10').toLowerCase(),
    );
    expect(typed).toContain('"10h"');
    expect(verdictOn(JSON.parse(typed))).toEqual(verdictOn(record));
    expect(verdictOn(record).ok).toBe(true);
  });

  it('keeps its id, even when refused', () => {
    expect(verdictOn({ ...sample(id), id: 7 })).toMatchObject({ id: 7, ok: true });
    expect(verdictOn({ game: id, id: 'a' })).toMatchObject({ id: 'a', ok: false });
  });

  it.each([
    ['a later version', (record) => Object.assign(record, { version: 2, game: 'x' }), 'version 2'],
    ['another game', (record) => Object.assign(record, { game: 'whist' }), 'not "whist"'],
    ['a rule out of range', (record) => Object.assign(record.rules, { tie: 1 }), '"tie"'],
    ['no hands', (record) => delete record.hands, '"hands" is missing'],
    ['a short hand', (record) => record.hands[1].pop(), '"hands[1]" must hold'],
    ['a card twice', (record) => record.hands[1].fill(record.hands[0][0], 0, 1), 'twice'],
    ['a word for a card', (record) => record.hands[1].fill('joker', 2, 3), '"hands[1][2]"'],
    ['a seat too many', (record) => Object.assign(record.plays[3], { seat: 4 }), 'plays[3].seat'],
    ['a play too few', (record) => record.plays.pop(), 'A whole deal has'],
    ['a play too many', (record) => record.plays.push(record.plays[0]), 'A whole deal has'],
    ['a huge list', (record) => Object.assign(record, { plays: Array(1e6).fill(0) }), 'at most'],
  ])('with %s is a bad-record that names the cause', (_, damage, cause) => {
    const { code, message } = errorAfter(id, damage);
    expect(code).toBe('bad-record');
    expect(message).toContain(cause);
  });

  it('gets the first code that applies, and the play at fault', () => {
    const swapPlays = ({ plays }) => plays.splice(1, 2, plays[2], plays[1]);
    const repeatCard = ({ plays }) => Object.assign(plays[5], { card: plays[0].card });
    const cutShort = (record) => swapPlays(record) && record.plays.pop();
    expect(errorAfter(id, swapPlays)).toMatchObject({ code: 'not-your-turn', play: 1 });
    expect(errorAfter(id, repeatCard)).toMatchObject({ code: 'card-not-held', play: 5 });
    expect(errorAfter(id, cutShort).code).toBe('bad-record');
  });
});

it.each([
  ['hearts', 'wrong-pass-size', (record) => record.passes[2].pop()],
  ['hearts', 'card-not-held', (record) => record.passes[2].fill(record.passes[2][0])],
  ['hearts', 'bad-record', (record) => Object.assign(record, { passes: null })],
  ['hearts', 'bad-record', (record) => Object.assign(record, { pass: 'none' })],
  ['sproyte', 'not-your-turn', (record) => record.exchanges.reverse()],
  ['sproyte', 'bad-record', (record) => record.exchanges.pop()],
  [
    'sproyte',
    'too-many-discards',
    ({ exchanges: [first], hands }) => Object.assign(first, { discards: hands[first.seat] }),
  ],
])('refuses a faulty swap in %s as %s, and blames no play', (id, code, damage) => {
  expect(errorAfter(id, damage)).toEqual({ code, message: expect.any(String) });
});

it.each([null, 7, 'hearts', []])('refuses %j as a record', (value) => {
  expect(verdictOn(value).error).toEqual({ code: 'bad-record', message: 'It must be an object' });
});
