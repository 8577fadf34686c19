import { describe, expect, it } from 'vitest';
import { isCard } from '../cards/card.ts';
import { takingsOf } from '../games/hearts/rules/scoring.ts';
import { GAME_IDS } from '../games/list.ts';
import { snapshotOf } from './snapshot.ts';
import { memoryLog } from './table.ts';
import { firstChoice, move, openTable, playToEnd, termsOf } from './testing/tables.ts';

function cardsIn(value) {
  if (isCard(value)) return [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(cardsIn) : [];
}

describe.each(GAME_IDS)('a table of %s', (game) => {
  it('plays a whole match, and opens again from its log in the same state', async () => {
    const { table, log } = await openTable(termsOf(game));
    await playToEnd(table);
    const reopened = await openTable(termsOf(game), { log });
    expect(reopened.table.state).toEqual(table.state);
    expect(reopened.states).toEqual([]);
  });

  it('shows a seat no card that it has not held or seen played', async () => {
    const { table, states } = await openTable(termsOf(game));
    await playToEnd(table);
    for (const state of states) {
      const deal = state.match.deals.at(-1);
      const played = deal.plays.map(({ card }) => card);
      const known = [...deal.setup.hands[0], ...deal.hands[0], ...played, deal.setup.cut];
      expect(known).toEqual(expect.arrayContaining(cardsIn(snapshotOf(state, 0))));
    }
  });

  it('counts a double tap once', async () => {
    const { table } = await openTable(termsOf(game));
    const { turn, decision } = snapshotOf(table.state, 0);
    const taps = [1, 2].map(() => table.act(0, decision, firstChoice(turn)));
    const [first, second] = await Promise.all(taps);
    expect(first.ok).toBe(true);
    expect(second.error.code).toBe('stale-decision');
  });

  it('stores nothing for a refused move', async () => {
    const { table, log } = await openTable(termsOf(game));
    const before = table.state;
    const foreign = before.match.deals[0].hands[1].slice(0, 3);
    const result = await table.act(0, 0, { cards: foreign });
    expect(result.error.code).toBe('card-not-held');
    expect(table.state).toBe(before);
    expect(await log.readFrom(before.sequence)).toEqual([]);
  });

  it('undoes back to the last own decision, and marks the match', async () => {
    const { table } = await openTable(termsOf(game));
    expect((await table.undo(0, 0)).error.code).toBe('nothing-to-undo');
    await move(table);
    const before = snapshotOf(table.state, 0);
    await move(table);
    await table.undo(0, snapshotOf(table.state, 0).decision);
    const after = snapshotOf(table.state, 0);
    expect(after.view).toEqual(before.view);
    expect([before.assisted, after.assisted]).toEqual([false, true]);
    expect(after.decision).toBeGreaterThan(before.decision);
  });

  it('lets the log settle a race between two tables', async () => {
    const one = await openTable(termsOf(game));
    const other = await openTable(termsOf(game), { log: one.log, seed: 2 });
    const results = await Promise.all([move(one.table), move(other.table)]);
    await Promise.all([one.table.catchUp(), other.table.catchUp()]);
    expect(results.filter(({ ok }) => ok)).toHaveLength(1);
    expect(other.table.state).toEqual(one.table.state);
  });

  it('announces nothing that could not be stored', async () => {
    const log = memoryLog();
    const { table, states } = await openTable(termsOf(game), { log });
    const announced = states.length;
    log.append = () => Promise.reject(new Error('disk full'));
    await expect(move(table)).rejects.toThrow('disk full');
    expect(states).toHaveLength(announced);
  });
});

describe('a table of hearts', () => {
  it('keeps both of two passes made at the same moment', async () => {
    const { table } = await openTable(termsOf('hearts', { people: [0, 1] }));
    await Promise.all([move(table, 0), move(table, 1)]);
    expect(table.state.match.deals[0].passes).not.toContain(null);
  });

  it('has no undo when another person plays', async () => {
    const { table } = await openTable(termsOf('hearts', { people: [0, 1] }));
    await move(table);
    expect((await table.undo(0, 1)).error.code).toBe('nothing-to-undo');
  });

  /** The takings at each moment that the person was asked to play, over a long match. */
  async function takingsWhenAsked(rules) {
    const { table } = await openTable(termsOf('hearts', { rules: { target: 300, ...rules } }));
    const asked = [];
    while (!snapshotOf(table.state, 0).winners) {
      const { penalties, jackTaker } = takingsOf(snapshotOf(table.state, 0).view.plays);
      asked.push({ allGone: penalties.reduce((a, b) => a + b) === 26, jackTaker });
      await move(table);
    }
    return { asked, deals: table.state.match.deals };
  }

  it('plays the rest out at once when all 26 points are gone', async () => {
    const { asked, deals } = await takingsWhenAsked({});
    expect(asked.filter(({ allGone }) => allGone)).toEqual([]);
    expect(asked.length).toBeLessThan(deals.length * 13.75);
    expect(deals.every(({ plays }) => plays.length === 52)).toBe(true);
  });

  it('goes on asking while the jack of diamonds is at stake', async () => {
    const { asked } = await takingsWhenAsked({ jackOfDiamonds: true, target: 1000 });
    const late = asked.filter(({ allGone }) => allGone);
    expect(late.length).toBeGreaterThan(0);
    expect(late.every(({ jackTaker }) => jackTaker === null)).toBe(true);
  });
});
