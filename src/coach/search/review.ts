import { at } from '../../cards/at.ts';
import { sumOf } from '../../cards/sum.ts';
import { dealRequest } from '../../engine/match.ts';
import type { Replayed } from '../../engine/record.ts';
import type { Seat } from '../../engine/seats.ts';
import { shootsMoon } from '../../games/common/readings.ts';
import { GAMES, type GameId } from '../../games/list.ts';
import type { Expert } from '../../search/expert/expert.ts';
import { shotMoon } from '../decisions.ts';
import type { DealReview, MatchStanding, NamedIdea, PastDecision, Rating } from '../types.ts';
import { budgetOf, choicesToTally, LEAST_CHANCE, pickBest, winsDeal, winsMatch } from './best.ts';
import { ideasOf } from './ideas.ts';
import { findingOf, matchFindingOf } from './reasons.ts';
import { type Method, type Prospect, Survey } from './survey.ts';
import { leadOf, type Tally } from './tally.ts';

/** In cards played out. */
const CHECK_BUDGET = 80_000;
/** The others' choices get this share of the search, among the few that tempt most. */
const OTHERS_EFFORT = 0.12;
const OTHERS_PROSPECTS = 3;

type Pair = readonly [best: Tally, chosen: Tally];

function servedMoon([best, chosen]: Pair): boolean {
  return chosen.gainOver(best, shootsMoon).mean > 0;
}

/** The best choice beside the one that was made, or null if that lost nothing. */
function shortfallOf(
  survey: Survey,
  prospects: readonly Prospect[],
  decision: PastDecision,
): Pair | null {
  const { chosen } = decision;
  const choices = choicesToTally(survey, prospects);
  const budget = budgetOf(survey);
  const best =
    choices.length === 1
      ? at(choices, 0)
      : pickBest(survey, prospects, survey.tally(choices, { budget })).best.choice;
  if (survey.isSame(chosen, best)) return null;

  // The best of many was partly lucky, so its lead is measured anew on other layouts.
  const tallyBoth = (forMoon: boolean): Pair => {
    const tallies = survey.tally([best, chosen], { budget: CHECK_BUDGET, forMoon });
    return [at(tallies, 0), at(tallies, 1)];
  };
  const pair = tallyBoth(false);
  const [ofBest, ofChosen] = pair;
  if (winsMatch(survey, ofChosen, ofBest)) return null;
  if (decision.shotMoon && [pair, tallyBoth(true)].some(servedMoon)) return null;
  const isBehind = ofBest.gainOver(ofChosen, survey.lead).mean > 1e-9;
  return isBehind || winsMatch(survey, ...pair) ? pair : null;
}

function faultless({ request, chosen }: PastDecision): Rating {
  const { ask, plays } = request;
  const place = ask === 'play' ? { play: plays.length } : {};
  return { ask, ...place, chosen, best: chosen, loss: 0, error: 0, mistake: null };
}

export function rate(expert: Expert, decision: PastDecision, method: Method = {}): Rating {
  const survey = new Survey(expert, decision.request, method);
  const pair = shortfallOf(survey, survey.prospects(), decision);
  if (!pair) return faultless(decision);
  const [best, chosen] = pair;
  const { mean, error } = best.gainOver(chosen, survey.lead);
  const rating = { ...faultless(decision), best: best.choice, loss: Math.max(0, mean), error };
  const ideaFor = (forMatch: boolean): NamedIdea | null =>
    ideasOf(survey, { best, rival: chosen, forMatch })[0] ?? null;
  if (winsDeal(survey, ...pair)) {
    return { ...rating, mistake: findingOf(survey, ...pair), idea: ideaFor(false) };
  }
  if (!winsMatch(survey, ...pair)) return rating;
  const mistake = matchFindingOf(survey, ...pair);
  const weight = ((mistake.best - mistake.other) / LEAST_CHANCE) * survey.coached.leastMistake;
  return { ...rating, mistake, idea: ideaFor(true), weight };
}

/** Judged by what that seat could know. */
function anothersLoss(expert: Expert, decision: PastDecision, method: Method): number {
  const effort = OTHERS_EFFORT * (method.effort ?? 1);
  const survey = new Survey(expert, decision.request, { ...method, effort });
  const tempting = survey.prospects().filter(({ isSound }) => isSound);
  const pair = shortfallOf(survey, tempting.slice(0, OTHERS_PROSPECTS), decision);
  return pair ? Math.max(0, pair[0].gainOver(pair[1], survey.lead).mean) : 0;
}

/** Before anyone has swapped, or what the others' swaps gave away would count twice. */
function worthOfHand(expert: Expert, { deal, seat, seed, effort }: Case): number {
  const first = deal.steps.find(({ action }) => action.seat === seat || 'cards' in action);
  const request = dealRequest(GAMES[deal.game], first?.before ?? deal.deal, seat);
  return new Survey(expert, request, { seed, effort }).leadAmongEquals(CHECK_BUDGET);
}

/** A finished deal, and the seat whose decisions are rated. */
interface Case extends Method {
  readonly deal: Replayed & { readonly game: GameId };
  readonly seat: Seat;
  readonly standing?: MatchStanding;
  /** Gets the share that is done, after each decision. */
  onProgress?(share: number): void;
}

export function reviewOf(expert: Expert, reviewed: Case): DealReview {
  const { deal, seat, standing = {}, onProgress, ...method } = reviewed;
  const { game, outcome, steps } = deal;
  const decisions: Rating[] = [];
  let others = 0;
  for (const [done, { before, action }] of steps.entries()) {
    const { seat: actor, ...chosen } = action;
    const request = { ...dealRequest(GAMES[game], before, actor), ...standing };
    const decision = { request, chosen, shotMoon: shotMoon(outcome, actor) };
    const isOpen = !GAMES[game].isDecided(before);
    if (actor === seat) {
      const rating = isOpen ? rate(expert, decision, method) : faultless(decision);
      decisions.push(rating);
      onProgress?.(done / steps.length);
    } else if (isOpen && request.legal.length > 1) {
      // What one seat loses, the rest share. On whom it happens to fall is luck.
      others += anothersLoss(expert, decision, method) / (GAMES[game].seats - 1);
    }
  }

  const hand = worthOfHand(expert, reviewed);
  const result = leadOf(game, outcome.points, seat);
  const play = sumOf(decisions, ({ loss }) => -loss);
  return { decisions, account: { result, hand, play, luck: result - hand - play, others } };
}
