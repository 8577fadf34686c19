// Which of the choices that were tallied the coach advises.

import { at } from '../../cards/at.ts';
import { heightOf, without } from '../../cards/card.ts';
import { cardsOf } from '../../engine/actions.ts';
import type { Choice } from '../../engine/game.ts';
import { hurdleOf } from '../../search/expert/contest.ts';
import type { Prospect, Survey } from './survey.ts';
import { isClear, type Tally } from './tally.ts';

/** In cards played out. */
const PLAY_BUDGET = 140_000;
const SWAP_BUDGET = 350_000;
/** The totals change the advice only for so much of the chance to win, which is a rough estimate. */
export const LEAST_CHANCE = 0.02;
/** However much the net doubts a choice, a lead of so many standard errors is believed. */
const HIGHEST_HURDLE = 2;

export function budgetOf({ request }: Survey): number {
  return request.ask === 'play' ? PLAY_BUDGET : SWAP_BUDGET;
}

/**
 * The likeliest swaps are too much alike to show what they are good for. So they are also set
 * beside one with no idea behind it: no exchange, or a pass of middling cards.
 */
function idleSwap({ request }: Survey, favourite: Choice): Choice {
  if (request.ask === 'exchange') return { cards: [] };
  const count = cardsOf(favourite).length;
  const rest = without(request.hand, cardsOf(favourite)).sort((a, b) => heightOf(a) - heightOf(b));
  const first = Math.floor((rest.length - count) / 2);
  return { cards: rest.slice(first, first + count) };
}

/** A hint and a review tally the same, so they draw the same layouts and find the same best. */
export function choicesToTally(survey: Survey, prospects: readonly Prospect[]): Choice[] {
  const choices = prospects.map(({ choice }) => choice);
  if (survey.request.ask === 'play') return choices;
  const idle = survey.plain(idleSwap(survey, at(choices, 0)));
  return choices.some((choice) => survey.isSame(choice, idle)) ? choices : [...choices, idle];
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
