// The samples are never made anew.
import { expect, it } from 'vitest';
import { advise } from '../coach/explain.ts';
import { reviewedDeals } from '../history/findings.ts';
import VERSION_2 from '../history/testing/review-version-2.json' with { type: 'json' };
import VERSION_1 from '../history/testing/version-1.json' with { type: 'json' };
import { checkReview } from './check-review.ts';

const { matches, reviews } = VERSION_1.stores;
const match = JSON.parse(matches['hearts-1']);

it.each([reviews['hearts-1'], VERSION_2])('takes all of a review of version $version', (review) => {
  expect(reviewedDeals(match, checkReview(review, match))).toEqual(review.deals);
});

it('still has the words for the ideas in a review of version 2', () => {
  const named = VERSION_2.deals[0].mistakes.filter(({ idea }) => idea);
  expect(named.length).toBeGreaterThan(2);
  for (const { idea } of named) expect(advise(idea, { kind: 'even' }, 'hearts', 'da')).not.toBe('');
});

it('leaves a review of a later version to be made anew', () => {
  expect(checkReview({ ...VERSION_2, version: 3 }, match)).toBeUndefined();
});
