import { PACK } from '../../../cards/card.ts';
import { pick, type Random } from '../../../cards/random.ts';
import type { Request } from '../../../engine/game.ts';
import { defaultRules } from '../../../engine/options.ts';
import type { Ranking } from '../../../engine/trick.ts';
import { type Code, rankIn, suitIn } from '../../../search/codes.ts';
import type { Dice } from '../../../search/dice.ts';
import type { Clues, ExpertGame, TrainingDeal } from '../../../search/expert/game.ts';
import { type Playout, STOP } from '../../../search/expert/playout.ts';
import { Trail } from '../../../search/expert/trail.ts';
import { dealAround, encodeAll, knownPosition } from '../../../search/known.ts';
import { Odds } from '../../../search/odds.ts';
import { ASIDE, Position } from '../../../search/position.ts';
import { has } from '../../../search/ranks.ts';
import { discardsByThumb } from '../bot/exchange.ts';
import { goalOf } from '../bot/goal.ts';
import { holdersAround } from '../bot/knowledge.ts';
import { sproyteForm } from '../bot/position.ts';
import { clubPlayer } from '../bot/search.ts';
import type { SproyteTypes } from '../rules/deal.ts';
import { rankingOf } from '../rules/mode.ts';
import { SPROYTE_OPTIONS } from '../rules/options.ts';
import { thriftyCards } from './manners.ts';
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
  const dealt = new Position(form);
  dealt.copyFrom(position);

  function byThumb({ position: now, swapping, memory }: Playout): Code {
    if (!swapping) return now.choiceOf(clubPlayer(form));
    const { turn } = now;
    const wishes = discardsByThumb(dealt, form, turn, form.tricks);
    return wishes.find((card) => !has(memory.givenUp(turn, suitIn(card)), rankIn(card))) ?? STOP;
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

/** The seat's own discards stay aside with the hidden cards, as the others have not seen them. */
function evidenceOf(request: SproyteRequest): Clues {
  const playout = emptyPlayout(request);
  const trail = new Trail();
  const known = knownPosition(playout.form, ranking(request), request, (position, card) => {
    trail.note(position, card);
    playout.notice(position, card);
  });
  playout.position.copyFrom(known);
  for (const [seat, count] of request.exchanged.entries()) playout.counts[seat] = count ?? 0;

  const holders = holdersAround(request, playout.form, known);
  const odds = new Odds();
  odds.ruleOutVoids(known);
  for (const card of encodeAll(request.discards, ranking(request))) {
    playout.memory.giveUp(request.seat, card);
    odds.pin(card, ASIDE);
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
  hasMoon: false,
  spread: 2,
  deals: 8_000_000,
  deal,
  fetchWeights: () => import('./weights.json'),
  effort: {
    play: 130_000,
    swap: 90_000,
    guesses: true,
    solves: true,
    thumbPercent: 42,
  },
  ranking,
  goalOf,
  thumbPlayer: ({ rules, cut }) => clubPlayer(sproyteForm(rules, cut)),
  evidenceOf,
  soundCards: ({ rules, cut }, known, cards) => thriftyCards(known, sproyteForm(rules, cut), cards),
  dealtAround,
};
