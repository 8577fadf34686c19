import { expect, it } from 'vitest';
import { REVIEW_VERSION } from '../coach/types.ts';
import { readDealLink } from '../links/deal.ts';
import { findingsOf } from './findings.ts';
import { puzzleSources, puzzlesOf } from './puzzles.ts';
import { playedMatch } from './testing/matches.ts';

const match = await playedMatch('sproyte', 1, { rules: { rounds: 2 } });

/** The seat's first two plays in each deal are mistakes, and the later the costlier. */
function reviewOf(record, deal) {
  const own = [...record.plays.entries()].filter(([, { seat }]) => seat === 0).slice(0, 2);
  const decisions = own.map(([play]) => ({
    play,
    loss: 9 * deal + play,
    mistake: { kind: 'even' },
  }));
  return findingsOf({ decisions, account: { play: 0 } }, match, deal);
}

const holding = { match, review: { version: REVIEW_VERSION, deals: match.records.map(reviewOf) } };
const keysOn = (day, tries) => puzzlesOf([holding], tries, day).map(({ key }) => key);

it('gives the five costliest mistakes, one from a deal, each at its place and with its totals', () => {
  const puzzles = puzzlesOf([holding, holding], {}, '2025-02-01');
  const links = puzzles.map(({ path }) => readDealLink(path).value);
  const costliest = holding.review.deals
    .slice(1)
    .map(({ mistakes }) => mistakes[1])
    .reverse();
  expect(links.map(({ viewpoint }) => viewpoint.done - 3)).toEqual(
    costliest.map(({ play }) => play),
  );
  expect(links[0].standing).toEqual({ totals: expect.any(Array), dealsLeft: 0 });
});

it('keeps the day’s puzzles the same while they are solved', () => {
  const keys = keysOn('2025-02-01', {});
  const tries = { [keys[0]]: { '2025-02-01': true }, [keys[1]]: { '2025-02-01': false } };
  expect(keysOn('2025-02-01', tries)).toEqual(keys);
});

it.each([
  [{ '2025-02-01': false }, '2025-02-02', true],
  [{ '2025-02-01': true }, '2025-02-04', false],
  [{ '2025-02-01': true }, '2025-02-05', true],
  [{ '2025-02-01': true, '2025-02-05': false }, '2025-02-06', true],
  [{ '2025-02-05': true, '2025-02-01': true }, '2026-01-01', false],
])('after %j, on %s it comes again: %s', (tries, day, comes) => {
  const [key] = keysOn(day, {});
  expect(keysOn(day, { [key]: tries }).includes(key)).toBe(comes);
});

it('draws on reviewed matches of earlier days only', () => {
  const at = (day) => new Date(2025, 1, day, 0, 30).getTime();
  const entries = [
    { id: 'today', playedAt: at(2), loss: {} },
    { id: 'unreviewed', playedAt: at(1), loss: null },
    { id: 'yesterday', playedAt: at(1), loss: {} },
  ];
  expect(puzzleSources(entries, '2025-02-02').map(({ id }) => id)).toEqual(['yesterday']);
});
