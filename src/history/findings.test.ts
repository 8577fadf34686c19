import { expect, it } from 'vitest';
import { REVIEW_VERSION } from '../coach/types.ts';
import { costliestFirst, findingsOf, reviewedDeals, sharesOf, weightier } from './findings.ts';

const WHY = { kind: 'sheds-queen' };
const MATCH = { records: [{ plays: ['2C'] }, { plays: ['3C'] }] };
const REVIEW = {
  decisions: [
    { loss: 1, mistake: WHY },
    { play: 0, loss: 3, mistake: WHY },
    { play: 6, loss: 4, mistake: null },
  ],
  account: { result: -5, hand: 1, luck: 2, play: -8 },
};
const lossesIn = ({ mistakes }) => mistakes.map(({ loss }) => loss);

it('calls no loss within the noise a mistake, however large, but counts it as play', () => {
  const findings = findingsOf(REVIEW, MATCH, 0);
  expect(costliestFirst([findings]).map(({ rating }) => rating.loss)).toEqual([3, 1]);
  expect([findings.account.play, findings.standIn]).toEqual([-8, null]);
});

it('holds nothing against the person that a bot decided', () => {
  const stoodIn = [{ deal: 0 }, { deal: 1, play: 0 }, { deal: 1, play: 6 }];
  const deals = [0, 1].map((deal) => findingsOf(REVIEW, { ...MATCH, stoodIn }, deal));
  expect(deals.map(lossesIn)).toEqual([[3], [1]]);
  expect(sharesOf(deals)).toEqual({ result: -10, hand: 2, luck: 4, play: -8, standIn: -8 });
});

it('rounds the shares so that they still add up', () => {
  const account = { result: 1, hand: 0.66, luck: 0.68, play: -0.34 };
  const { result, hand, luck, play } = sharesOf([{ account, standIn: null }]);
  expect([result, hand, luck, play]).toEqual([1, 0.7, 0.6, -0.3]);
});

it.each([
  [{ hand: -4, luck: -4, play: -5 }, 'cards'],
  [{ hand: 9, luck: -7, play: -5 }, 'play'],
  [{ hand: 3, luck: 3, play: -5 }, 'both'],
])('weighs %o as %s', (shares, expected) => {
  expect(weightier(shares)).toBe(expected);
});

it('goes on from a kept review only if it is of this version and these deals', () => {
  const kept = { version: REVIEW_VERSION, deals: [findingsOf(REVIEW, MATCH, 0)] };
  expect(reviewedDeals(MATCH, kept)).toEqual(kept.deals);
  expect(reviewedDeals(MATCH, { ...kept, version: REVIEW_VERSION + 1 })).toEqual([]);
  expect(reviewedDeals({ records: MATCH.records.toReversed() }, kept)).toEqual([]);
});
