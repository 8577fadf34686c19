import { expect, it } from 'vitest';
import { REVIEW_VERSION } from '../coach/types.ts';
import { readDealLink } from '../links/deal.ts';
import { findingsOf } from './findings.ts';
import { puzzleSources, puzzlesOf } from './puzzles.ts';
import { playedMatch } from './testing/matches.ts';

const match = await playedMatch('sproyte', 1);

/** Each of the seat's plays in the second deal is a mistake, and the later the costlier. */
function reviewOf(deal) {
  const own = [...match.records[deal].plays.entries()].filter(([, { seat }]) => seat === 0);
  const mistakes = own.map(([play]) => ({ play, loss: play, mistake: { kind: 'even' } }));
  return findingsOf({ decisions: deal === 1 ? mistakes : [], account: { play: 0 } }, match, deal);
}

const holding = { match, review: { version: REVIEW_VERSION, deals: [0, 1, 2].map(reviewOf) } };
const keysOn = (day, tries) => puzzlesOf([holding], tries, day).map(({ key }) => key);

it('gives the five costliest mistakes, each at its place and with its totals', () => {
  const puzzles = puzzlesOf([holding, holding], {}, '2025-02-01');
  const links = puzzles.map(({ path }) => readDealLink(path).value);
  const costliest = holding.review.deals[1].mistakes.slice(-5).reverse();
  expect(links.map(({ viewpoint }) => viewpoint.done - 3)).toEqual(
    costliest.map(({ play }) => play),
  );
  expect(links[0].standing).toEqual({ totals: expect.any(Array), dealsLeft: 1 });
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
