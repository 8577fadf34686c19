import { describe, expect, it } from 'vitest';
import * as stikk from './index.ts';

const { chooseMove, createMatch, replay } = stikk;
const SHORT = { hearts: { target: 30 }, sproyte: { rounds: 1 } };

function playOut(match) {
  while (match.winners() === null) {
    const [seat] = match.toAct();
    const move = chooseMove(match.request(seat), { level: 'medium', seed: 1 });
    expect(match.act(seat, move)).toEqual({ ok: true });
  }
  return match;
}

function scribbleOn(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    scribbleOn(inner);
    value[key] = 'scribble';
  }
}

it('exports these names and no others', () => {
  const names = ['chooseMove', 'createMatch', 'parseCard', 'rankOf', 'replay', 'suitOf'];
  expect(Object.keys(stikk).sort()).toEqual(names);
});

describe.each(['hearts', 'sproyte'])('a match of %s', (game) => {
  const start = (seed) => createMatch(game, { rules: SHORT[game], seed });

  it('is played to its end, and its records replay to its scores', () => {
    const match = playOut(start(1));
    expect(match.records().map((record) => replay(record).points)).toEqual(match.scores());
    expect(match.totals()[0]).toBe(match.scores().reduce((sum, [points]) => sum + points, 0));
    expect([match.toAct(), match.request(0), match.view(0).hand]).toEqual([[], null, []]);
  });

  it('repeats with a seed, and not without', () => {
    expect(playOut(start(2)).records()).toEqual(playOut(start(2)).records());
    expect(start().view(0).hand).not.toEqual(start().view(0).hand);
  });

  it('has no record of a deal that is still being played', () => {
    expect(start(1).records()).toEqual([]);
  });

  it('is not changed by what the caller does to its answers', () => {
    const match = start(1);
    const [seat] = match.toAct();
    for (const answer of [match.request(seat), match.view(seat), match.toAct()]) scribbleOn(answer);
    playOut(match);
    for (const answer of [match.records(), match.scores(), match.totals()]) scribbleOn(answer);
    expect(match.records()).toEqual(playOut(start(1)).records());
    expect(match.scores()).toEqual(playOut(start(1)).scores());
  });

  it.each([null, 'QS', {}, { card: 'XX' }, { cards: 'QS' }, { card: 'QS', cards: [] }])(
    'refuses the move %j',
    (move) => {
      const match = start(1);
      expect(match.act(match.toAct()[0], move).error.code).toBe('bad-action');
    },
  );
});

it.each([
  [() => createMatch('whist'), 'hearts or sproyte'],
  [() => createMatch('hearts', null), 'must be an object'],
  [() => createMatch('hearts', { target: 50 }), 'no option "target"'],
  [() => createMatch('hearts', { rules: { rounds: 1 } }), 'no rule "rounds"'],
  [() => createMatch('hearts', { seed: '1' }), 'seed'],
  [() => createMatch('sproyte').view(3), 'from 0 to 2'],
  [() => createMatch('hearts').act('0', { card: '2C' }), 'from 0 to 3'],
  [() => chooseMove(null), 'must be an object'],
  [() => chooseMove(createMatch('hearts').request(0), { level: 'random' }), 'level'],
  [() => stikk.suitOf('10H'), 'A card is'],
])('throws a TypeError at a wrong argument (%#)', (call, cause) => {
  expect(call).toThrow(TypeError);
  expect(call).toThrow(cause);
});
