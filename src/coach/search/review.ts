import { at } from '../../cards/at.ts';
import type { Choice, Request } from '../../engine/game.ts';
import { dealRequest } from '../../engine/match.ts';
import type { Replayed } from '../../engine/record.ts';
import type { Seat } from '../../engine/seats.ts';
import { GAMES, type GameId } from '../../games/list.ts';
import type { Expert } from '../../search/expert/expert.ts';
import type { DealReview, Rating } from '../types.ts';
import { bestOf, DEFAULT_SEED, tallyAll } from './hint.ts';
import { findingOf } from './reasons.ts';
import { isClear, leadOf, Survey, type Tally } from './survey.ts';

/** In cards played out. */
const CHECK_BUDGET = 80_000;

/** A finished deal, and the seat whose decisions are rated. */
interface Case {
  readonly deal: Replayed & { readonly game: GameId };
  readonly seat: Seat;
  readonly seed?: number;
  /** Gets the share that is done, after each decision. */
  onProgress?(share: number): void;
}

function isSame(survey: Survey, one: Choice, other: Choice): boolean {
  return JSON.stringify(survey.plain(one)) === JSON.stringify(survey.plain(other));
}

function bestChoice(survey: Survey): Choice {
  const choices = survey.choices();
  return choices.length === 1 ? at(choices, 0) : bestOf(tallyAll(survey)).choice;
}

function faultless({ ask, plays }: Request, chosen: Choice): Rating {
  const place = ask === 'play' ? { play: plays.length } : {};
  return { ask, ...place, chosen, best: chosen, loss: 0, error: 0, mistake: null };
}

/** The best of many was partly lucky, so its lead is measured anew on other layouts. */
function rate(survey: Survey, chosen: Choice): Rating {
  const rating = faultless(survey.request, chosen);
  const best = bestChoice(survey);
  if (isSame(survey, chosen, best)) return rating;
  const [ofBest, ofChosen] = survey.tally([best, chosen], CHECK_BUDGET) as [Tally, Tally];
  const behind = ofChosen.lossTo(ofBest);
  if (behind.loss < 1e-9) return rating;
  const mistake = isClear(behind, survey.coached) ? findingOf(ofBest, ofChosen) : null;
  return { ...rating, ...behind, best, mistake };
}

export function reviewOf(expert: Expert, reviewed: Case): DealReview {
  const { deal, seat, seed = DEFAULT_SEED } = reviewed;
  const game = GAMES[deal.game];
  const steps = deal.steps.filter(({ action }) => action.seat === seat);
  const decisions: Rating[] = [];
  let hand = 0;
  for (const { before, action } of steps) {
    const { seat: _, ...chosen } = action;
    const request = dealRequest(game, before, seat);
    const survey = game.isDecided(before) ? null : new Survey(expert, request, seed);
    const rating = survey ? rate(survey, chosen) : faultless(request, chosen);
    if (survey && decisions.length === 0) {
      hand = at(survey.tally([rating.best], CHECK_BUDGET), 0).lead;
    }
    decisions.push(rating);
    reviewed.onProgress?.(decisions.length / steps.length);
  }

  const result = leadOf(deal.game, deal.outcome.points, seat);
  const play = decisions.reduce((sum, { loss }) => sum - loss, 0);
  return { decisions, account: { result, hand, play, luck: result - hand - play } };
}
