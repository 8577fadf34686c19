import { at } from '../../../cards/at.ts';
import { PACK } from '../../../cards/card.ts';
import { pick, type Random } from '../../../cards/random.ts';
import type { Request } from '../../../engine/game.ts';
import { defaultRules } from '../../../engine/options.ts';
import type { Ranking } from '../../../engine/trick.ts';
import type { Code } from '../../../search/codes.ts';
import type { Dice } from '../../../search/dice.ts';
import type { Evidence } from '../../../search/expert/belief.ts';
import type { ExpertGame, TrainingDeal } from '../../../search/expert/expert.ts';
import { STOP } from '../../../search/expert/playout.ts';
import { Trail } from '../../../search/expert/trail.ts';
import { dealAround, encodeAll, knownPosition } from '../../../search/known.ts';
import { Odds } from '../../../search/layouts.ts';
import { discardsByThumb } from '../bot/exchange.ts';
import { goalOf } from '../bot/goal.ts';
import { holdersAround } from '../bot/knowledge.ts';
import { sproyteForm } from '../bot/position.ts';
import { clubPlayer } from '../bot/search.ts';
import type { SproyteTypes } from '../rules/deal.ts';
import { rankingOf } from '../rules/mode.ts';
import { SPROYTE_OPTIONS } from '../rules/options.ts';
import { SproytePlayout } from './playout.ts';

function deal(random: Random, changedPercent: number): TrainingDeal {
  const minusPoints = random.below(100) < changedPercent;
  // A low ace changes no code, as a code's rank is the card's strength.
  const rules = { ...defaultRules(SPROYTE_OPTIONS), minusPoints };
  const form = sproyteForm(rules, pick(PACK, random));
  const playout = new SproytePlayout(form, random.below(form.seats));
  const { position } = playout;
  playout.stock.set(dealAround(position, 0, [], random));
  playout.begin([]);
  let wishes: Code[] = [];

  function byThumb(): Code {
    if (!playout.swapping) return position.choiceOf(clubPlayer(form));
    const done = at(playout.counts, position.turn);
    if (done === 0) wishes = discardsByThumb(position, form, position.turn, form.tricks);
    return wishes[done] ?? STOP;
  }
  return { playout, byThumb };
}

type SproyteRequest = Request<SproyteTypes>;

function ranking({ rules, cut }: SproyteRequest): Ranking {
  return rankingOf(rules, cut);
}

function emptyPlayout({ rules, cut, dealer }: SproyteRequest): SproytePlayout {
  return new SproytePlayout(sproyteForm(rules, cut), dealer);
}

/** The seat's own discards stay aside with the hidden cards, as the nets have learnt it so. */
function evidenceOf(request: SproyteRequest): Evidence & { odds: Odds } {
  const playout = emptyPlayout(request);
  const trail = new Trail();
  const known = knownPosition(playout.form, ranking(request), request, trail.note.bind(trail));
  playout.position.copyFrom(known);
  for (const [seat, count] of request.exchanged.entries()) playout.counts[seat] = count ?? 0;

  const holders = holdersAround(request, playout.form, known);
  const odds = new Odds();
  odds.ruleOutVoids(known);
  for (const card of encodeAll(request.discards, ranking(request))) {
    for (let seat = 0; seat < known.seats; seat++) odds.scale(seat, card, 0);
  }
  return { playout, trail, holders, odds };
}

function dealtAround(request: SproyteRequest, dice: Dice): SproytePlayout {
  const playout = emptyPlayout(request);
  const hand = encodeAll(request.hand, ranking(request));
  playout.stock.set(dealAround(playout.position, request.seat, hand, dice));
  playout.begin(request.exchanged);
  return playout;
}

export const sproyteExpert: ExpertGame<SproyteTypes> = {
  sign: 1,
  spread: 2,
  deals: 1_500_000,
  deal,
  fetchWeights: () => import('./weights.json'),
  effort: { play: 32_000, swap: 70_000, guesses: true, solves: true },
  ranking,
  goalOf,
  evidenceOf,
  dealtAround,
};
