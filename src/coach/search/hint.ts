import { at } from '../../cards/at.ts';
import type { Patience } from '../../engine/bot.ts';
import type { Request } from '../../engine/game.ts';
import type { Expert } from '../../search/expert/expert.ts';
import type { Alternative, Hint, Reason } from '../types.ts';
import { factOf, findingOf } from './reasons.ts';
import { isClear, Survey, type Tally } from './survey.ts';

/** Hints and reviews share it, so that a review agrees with a hint that was followed. */
export const DEFAULT_SEED = 0;
/** In cards played out. */
const PLAY_BUDGET = 140_000;
const SWAP_BUDGET = 350_000;

/** Every choice worth trying, the most tempting first. */
export function tallyAll(survey: Survey, patience?: Patience): Tally[] {
  const budget = survey.request.ask === 'play' ? PLAY_BUDGET : SWAP_BUDGET;
  return survey.tally(survey.choices(), budget, patience);
}

export function bestOf(tallies: readonly Tally[]): Tally {
  // Rounding in the sums must not decide between equals.
  return tallies.reduce((best, tally) => (tally.lossTo(best).loss < -1e-9 ? tally : best));
}

function reasonFor(survey: Survey, best: Tally, tallies: readonly Tally[]): Reason {
  const { ask, legal } = survey.request;
  if (ask === 'play' && tallies.length === 1) {
    return { kind: legal.length === 1 ? 'only-card' : 'all-alike' };
  }
  const fact = factOf(survey, best.choice);
  if (fact?.kind === 'sheds-dreaded') return fact;
  const rivals = tallies.filter((tally) => isClear(tally.lossTo(best), survey.coached));
  if (rivals.length === 0) return fact ?? { kind: 'even' };
  const findings = rivals.map((rival) => findingOf(best, rival));
  return findings.find(({ of }) => of !== 'lead') ?? fact ?? at(findings, 0);
}

function alternativeOf(survey: Survey, tally: Tally, best: Tally): Alternative {
  const { choice, points, othersPoints } = tally;
  const card = 'card' in choice ? choice.card : null;
  const others = card ? survey.request.legal.filter((each) => each !== card) : [];
  const behind = tally.lossTo(best);
  return {
    choice,
    alike: others.filter((each) => survey.lowestAlike(each) === card),
    points,
    othersPoints,
    loss: Math.max(0, behind.loss),
    clearlyWorse: isClear(behind, survey.coached),
  };
}

/** The best choice for this deal, whatever the standing of the match. */
export function hintFor(expert: Expert, request: Request, patience?: Patience): Hint {
  const survey = new Survey(expert, request, DEFAULT_SEED);
  const tallies = tallyAll(survey, patience);
  const best = bestOf(tallies);
  const alternatives = [best, ...tallies.filter((tally) => tally !== best)].map((tally) =>
    alternativeOf(survey, tally, best),
  );
  return {
    alternatives: alternatives.sort((a, b) => a.loss - b.loss),
    reason: reasonFor(survey, best, tallies),
  };
}
