// Two-hand whist: a game that exists only here, and has none of the optional parts.

import { createElement } from 'react';
import * as z from 'zod/mini';
import { SUITS, sortCards, suitOf } from '../../src/cards/card.ts';
import { pick } from '../../src/cards/random.ts';
import { applyPlay, refuseOutOfTurn } from '../../src/engine/actions.ts';
import { dealPack } from '../../src/engine/dealing.ts';
import { TIE_OPTION } from '../../src/engine/options.ts';
import { CARD, insistDistinct, listShape, readShape, seatShape } from '../../src/engine/shape.ts';
import {
  FOLLOW_SUIT,
  failsToFollow,
  finishedTricks,
  nextPlayer,
  suitLed,
} from '../../src/engine/trick.ts';

const SEATS = 2;
const HAND_SIZE = 5;
const REASONS = { ...FOLLOW_SUIT, 'must-trump': 'it cannot follow, and holds a trump' };

const ranking = ({ trump }) => ({ trump, aceLow: false });

export function tricksIn(plays, trump) {
  const tricks = finishedTricks(plays, SEATS, ranking({ trump }));
  return [0, 1].map((seat) => tricks.filter(({ winner }) => winner === seat).length);
}

function toAct({ setup, plays }) {
  if (plays.length === SEATS * HAND_SIZE) return [];
  return [plays.length === 0 ? setup.leader : nextPlayer(plays, SEATS, ranking(setup))];
}

function publicView({ rules, setup: { leader, trump }, plays }) {
  return { game: 'twohand', rules, seat: 0, hand: [], plays, leader, trump };
}

const view = (deal, seat) => ({ ...publicView(deal), seat, hand: deal.hands[seat] });

function ruleAgainst({ rules, hand, plays, trump }, card) {
  const led = suitLed(plays, SEATS);
  if (failsToFollow(card, hand, led)) return 'must-follow-suit';
  const discards = led !== null && suitOf(card) !== led;
  return rules.mustTrump && discards && failsToFollow(card, hand, trump) ? 'must-trump' : null;
}

const words = (name, mustTrump) => ({ name, breaches: { 'must-trump': mustTrump } });

export const description = {
  id: 'twohand',
  seats: SEATS,
  handSize: HAND_SIZE,
  lowestWins: false,
  options: {
    deals: { kind: 'number', min: 1, max: 9, default: 2 },
    mustTrump: { kind: 'switch', default: true },
    tie: TIE_OPTION,
  },
  shuffle: (previous, random) => ({
    leader: previous ? 1 - previous.leader : 0,
    trump: pick(SUITS, random),
    hands: dealPack(SEATS, HAND_SIZE, random).hands,
  }),
  start: (rules, setup) => ({ rules, setup, hands: setup.hands.map(sortCards), plays: [] }),
  toAct,
  turn: (seen) => ({ ask: 'play', legal: seen.hand.filter((card) => !ruleAgainst(seen, card)) }),
  apply: (deal, action) =>
    refuseOutOfTurn(action.seat, toAct(deal)) ??
    applyPlay(deal, action, (card) => ruleAgainst(view(deal, action.seat), card), REASONS),
  view,
  publicView,
  ranking,
  ruleAgainst,
  isDecided: () => false,
  outcome: ({ plays, setup }) => ({ points: tricksIn(plays, setup.trump) }),
  reachedEnd: (rules, scores) => scores.length >= rules.deals,
  dealsLeft: (rules, played) => Math.max(0, rules.deals - played - 1),

  spellings: ['twohand', 'tomandswhist'],
  words: {
    en: words('Two-hand whist', 'You must trump.'),
    da: words('Tomandswhist', 'Du skal trumfe.'),
    nb: words('Tomannswhist', 'Du må trumfe.'),
  },
  hasExpert: false,
  hasCoach: false,
};

const PUBLIC = z.object({ leader: seatShape(SEATS), trump: z.enum(SUITS) });
const SETUP = z.extend(PUBLIC, { hands: listShape(listShape(CARD, HAND_SIZE), SEATS) });

export const formats = {
  record: {
    read(record) {
      const setup = readShape(SETUP, record);
      insistDistinct(setup.hands.flat(), 'the hands');
      return { setup, swaps: [] };
    },
    write: ({ setup }) => setup,
  },
  request(input, common) {
    const own = readShape(PUBLIC, input);
    return { view: { ...common, ...own }, given: null, outOfPlay: [], leader: own.leader };
  },
  writeSetup(digits, { leader, trump, hands }) {
    digits.below(SEATS, leader);
    digits.oneOf(SUITS, trump);
    digits.piles(hands);
  },
  readSetup: (digits) => ({
    leader: digits.below(SEATS),
    trump: digits.oneOf(SUITS),
    hands: digits.piles([HAND_SIZE, HAND_SIZE]),
  }),
};

export const bots = {
  choose: (_level, { legal }, random) => ({ card: pick(legal, random) }),
};

export const commentary = {
  goal: (_voice, { deals }) => `Most tricks in ${deals} deals wins.`,
  dealBegun: (voice, { trump }) => [`Trumps: ${voice.suit(trump)}`],
  trickTaken: (voice, _view, { winner }) => [voice.say.tookTrick(voice.name(winner))],
  standing: (voice, { plays, trump }) => [voice.bySeat('Tricks', tricksIn(plays, trump))],
  dealEnded: () => [],
};

const inEnglish = (text) => ({ en: text, da: text, nb: text });
const AIM = { title: 'The aim', paragraphs: ['Each trick gives a point.'] };

export const ui = {
  text: inEnglish({
    about: 'Two players, and five tricks to win.',
    options: {
      deals: { label: 'Deals' },
      mustTrump: { label: 'One who cannot follow must trump' },
    },
  }),
  emblem: ['AS', 'KS', 'QS'],
  fetchRules: async () => ({ pictures: {}, sections: () => ({ aim: AIM }) }),
  dealer: ({ view }) => 1 - view.leader,
  goal: ({ deals }) => `Most tricks in ${deals} deals wins.`,
  facts: ({ view }, { words }) =>
    createElement('li', { className: 'fact' }, `Trumps: ${words.suits[view.trump]}`),
  tally: ({ view }, seat, gathered) => `${tricksIn(gathered, view.trump)[seat]} won`,
};
