// Which of the choices that were tallied the coach advises.
import { at } from '../../cards/at.ts';
import { hurdleOf } from '../../search/expert/contest.ts';
import type { Prospect, Survey } from './survey.ts';
import { isClear, type Tally } from './tally.ts';

/** In cards played out. */
const PLAY_BUDGET = 140_000;
const SWAP_BUDGET = 350_000;
/** The totals change the advice only for so much of the chance to win, which is a rough estimate. */
const LEAST_CHANCE = 0.02;
/** However much the net doubts a choice, a lead of so many standard errors is believed. */
const HIGHEST_HURDLE = 2;

export function budgetOf({ request }: Survey): number {
  return request.ask === 'play' ? PLAY_BUDGET : SWAP_BUDGET;
}

export function winsDeal(survey: Survey, one: Tally, other: Tally): boolean {
  return isClear(one.gainOver(other, survey.lead), survey.coached.leastMistake);
}

export function winsMatch({ winChance }: Survey, one: Tally, other: Tally): boolean {
  return winChance !== null && isClear(one.gainOver(other, winChance), LEAST_CHANCE);
}

/** Of equals, the first. */
function highest<Item>(items: readonly Item[], merit: (item: Item) => number): Item {
  const merits = items.map(merit);
  const most = Math.max(...merits);
  // Rounding in the sums must not decide between equals.
  return at(
    items,
    merits.findIndex((each) => each > most - 1e-9),
  );
}

export interface Picked {
  readonly best: Tally;
  /** The same, unless the totals change the advice. */
  readonly bestInDeal: Tally;
}

/** As for the expert, an unusual choice must beat the usual one by more than luck could give it. */
export function pickBest(
  survey: Survey,
  prospects: readonly Prospect[],
  tallies: readonly Tally[],
): Picked {
  const tried = prospects.map((prospect, index) => ({ ...prospect, tally: at(tallies, index) }));
  const sound = tried.filter(({ isSound }) => isSound);
  const usual = at(sound, 0);
  const bestInDeal = highest(sound, ({ tally, doubt }) => {
    const { mean, error } = tally.gainOver(usual.tally, survey.lead);
    return mean - Math.min(hurdleOf(doubt - usual.doubt), HIGHEST_HURDLE) * error;
  }).tally;

  const { winChance } = survey;
  const forMatch = sound.filter(({ tally }) => winsMatch(survey, tally, bestInDeal));
  if (!winChance || forMatch.length === 0) return { best: bestInDeal, bestInDeal };
  return { best: highest(forMatch, ({ tally }) => tally.meanOf(winChance)).tally, bestInDeal };
}
