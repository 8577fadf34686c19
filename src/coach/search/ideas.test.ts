// An idea is named only when the position shows it and the search bears it out.
import { describe, expect, it } from 'vitest';
import { heightOf, ofSuit, PACK, suitOf, without } from '../../cards/card.ts';
import { seededRandom, shuffled } from '../../cards/random.ts';
import { openTrick, strengthOf, winningPlay } from '../../engine/trick.ts';
import { expertOf } from '../../games/bots/bundled.ts';
import { SeatOutlook } from '../../games/common/outlook.ts';
import { penaltyOf, takingsOf } from '../../games/hearts/rules/scoring.ts';
import { GAME_IDS } from '../../games/list.ts';
import { LANGUAGES } from '../../words/language.ts';
import { advise, isForMatch } from '../explain.ts';
import { coachOf } from '../games.ts';
import { hintFor } from './hint.ts';
import { ideasOf } from './ideas.ts';
import { rate } from './review.ts';
import { Survey } from './survey.ts';
import { decisionIn, decisionsIn } from './testing/decisions.ts';

/** What the seat sees, worked out apart from the coach. */
function tableAt(game, request) {
  const { hand, plays, seat } = request;
  const ranking = game.ranking(request);
  const trick = openTrick(plays, game.seats);
  const cards = trick.map(({ card }) => card);
  const unseen = without(PACK, [
    ...hand,
    ...plays.map(({ card }) => card),
    ...(request.discards ?? []),
  ]);
  const over = (a, b) => suitOf(a) === suitOf(b) && strengthOf(a, ranking) > strengthOf(b, ranking);
  const beaten = (card) => unseen.filter((other) => over(card, other)).length;
  const share = (card) =>
    unseen.some((c) => suitOf(c) === suitOf(card))
      ? beaten(card) / ofSuit(unseen, suitOf(card)).length
      : 1;
  const takers = takingsOf(plays).penalties.flatMap((points, each) => (points > 0 ? each : []));
  return {
    ...{ ...request, cards, unseen, over, share, takers, trump: ranking.trump },
    leads: trick.length === 0,
    isLast: trick.length === game.seats - 1,
    isVoid: trick.length > 0 && ofSuit(hand, suitOf(cards[0])).length === 0,
    winner: trick.length > 0 && winningPlay(trick, ranking).seat,
    wins: (card) => winningPlay([...trick, { seat, card }], ranking).card === card,
    length: (card) => ofSuit(hand, suitOf(card)).length,
    moonThreatens: takers.length < 2 && !takers.includes(seat),
  };
}

const isLowSpade = (card) => suitOf(card) === 'S' && heightOf(card) < heightOf('QS');
const isTopSpade = (card) => ['AS', 'KS'].includes(card);
const lowestRival = ({ totals, seat }) => totals.indexOf(Math.min(...totals.toSpliced(seat, 1)));
const sumOfHeights = (cards) => cards.reduce((sum, card) => sum + heightOf(card), 0);

/** What each saying claims of the table `t`, the better choice `b`, the worse `w` and its `suit`. */
const IN_BOTH = {
  'stay-under': (t, b, w) => t.wins(w) && t.over(w, b),
  'lead-low': (t, b, w) => t.leads && t.share(b) < t.share(w),
  'duck-high': (t, b, w) => !t.wins(b) && !t.isVoid && t.over(b, w),
  'take-with-highest': (t, b, w) => t.over(b, w),
  'throw-high': (t, b, w) => t.isVoid && t.share(b) > t.share(w),
  'keep-exit': (t, _, w, suit) => suitOf(w) === suit && t.share(w) <= 0.5,
  'make-void': (t, b, w, suit) => suitOf(b) === suit && t.length(b) < t.length(w),
};
const CLAIMS = {
  hearts: {
    ...IN_BOTH,
    'try-moon': (t) => t.takers.every((taker) => taker === t.seat),
    'long-shot': (t) => t.takers.every((taker) => taker === t.seat),
    'pass-for-moon': (t) => t.ask === 'pass',
    'take-a-point': (t, b, w) =>
      t.moonThreatens && t.cards.some(penaltyOf) && t.wins(b) && !t.wins(w),
    'one-has-all': (t) => t.moonThreatens && t.takers.length === 1,
    'feed-no-moon': (t, b, w) => t.moonThreatens && !t.wins(w) && penaltyOf(w) > penaltyOf(b),
    'keep-stopper': (t, _, w) => t.moonThreatens && t.share(w) > 0.5,
    'keep-high-heart': (t, b, w) => ofSuit(without(w, b), 'H').some((card) => t.share(card) > 0.5),
    'win-jack': (t) => t.rules.jackOfDiamonds,
    'drop-queen': (t, b) => b === 'QS' && !t.wins(b),
    'let-queen-go': (t, b) =>
      b === 'QS' && (!t.wins(b) || (!t.isLast && t.unseen.some(isTopSpade))),
    'drop-top-spade': (t, b) => t.unseen.includes('QS') && isTopSpade(b),
    'pass-queen': (_, b, w) => b.includes('QS') && !w.includes('QS'),
    'pass-top-spades': (_, b, w) => without(b, w).some(isTopSpade),
    'own-queen': (t, _, w) => w === 'QS' && t.wins(w),
    'queen-in-trick': (t, b, w) => t.cards.includes('QS') && t.wins(w) && t.over(w, b),
    'queen-to-come': (t, _, w) => t.unseen.includes('QS') && !t.isLast && t.wins(w),
    'guard-queen': (t, b, w) => t.hand.includes('QS') && isLowSpade(w) && suitOf(b) !== 'S',
    'guard-top-spade': (t, _, w) =>
      t.unseen.includes('QS') && t.hand.some(isTopSpade) && isLowSpade(w),
    'keep-low-spades': (_, b, w) => without(w, b).some(isLowSpade),
    'keep-queen': (t, b, w) =>
      w.includes('QS') && !b.includes('QS') && ofSuit(without(t.hand, b), 'S').length >= 4,
    'flush-queen': (t, b) => t.leads && t.unseen.includes('QS') && isLowSpade(b),
    'leave-the-lead': IN_BOTH['stay-under'],
    'free-trick': (t, b, w) => !t.leads && !t.cards.some(penaltyOf) && t.over(b, w),
    'lead-high-early': (t, b, w) => t.leads && t.share(b) > t.share(w),
    'pass-for-void': (t, b, _, suit) =>
      ofSuit(b, suit).length > 0 && ofSuit(without(t.hand, b), suit).length <= 1,
    'pass-high': (_, b, w) => sumOfHeights(b) > sumOfHeights(w),
    'hit-leader': (t, b, w) => t.winner === lowestRival(t) && penaltyOf(b) > penaltyOf(w),
    'save-for-leader': (t, b, w) => t.winner !== lowestRival(t) && penaltyOf(w) > penaltyOf(b),
    'keep-match-going': (t) => t.totals[t.seat] > Math.min(...t.totals),
  },
  sproyte: {
    ...IN_BOTH,
    'keep-trumps': (t, b, w) => ofSuit(without(w, b), t.trump).length > 0,
    'draw-for-trumps': (t, b, w) => t.trump && b.length > w.length && !ofSuit(b, t.trump).length,
    'draw-for-winners': (t, b, w) => !t.trump && b.length > w.length,
    'keep-high': (t, b, w) => without(w, b).some((card) => t.share(card) > 0.5),
    'keep-length': (t, b, w, suit) =>
      ofSuit(without(w, b), suit).length > 0 && ofSuit(t.hand, suit).length >= 3,
    'keep-shielded': (t, b, w, suit) =>
      ofSuit(without(w, b), suit).length > 0 &&
      ofSuit(t.hand, suit).some((card) => t.share(card) <= 0.5),
    'throw-exposed': (t, b, w) => without(b, w).some((card) => t.share(card) > 0),
    ruff: (t, b, w) => t.isVoid && suitOf(b) === t.trump && t.wins(b) && suitOf(w) !== t.trump,
    'save-trumps': (t, b, w) => suitOf(w) === t.trump && suitOf(b) !== t.trump,
    'lead-no-trump': (t, b, w) => t.leads && suitOf(w) === t.trump && suitOf(b) !== t.trump,
    'top-trump': (t, b, w) => t.leads && suitOf(b) === t.trump && t.over(b, w),
    'try-under': (t, b, w) => !t.leads && !t.isLast && t.wins(b) && t.over(w, b),
    'play-higher': (t, b, w) => !t.leads && !t.isLast && t.wins(b) && t.over(b, w),
    'lead-from-row': (t, b, _, suit) =>
      t.leads &&
      t.share(b) < 1 &&
      ofSuit(t.hand, suit).filter((card) => t.share(card) > 0.5).length > 1,
    shorten: (t, b, _, suit) =>
      suitOf(b) === suit && suit !== t.trump && ofSuit(t.hand, t.trump).length > 0,
    'draw-trumps': (t, b, w) =>
      suitOf(w) !== t.trump &&
      t.leads &&
      suitOf(b) === t.trump &&
      ofSuit(t.unseen, t.trump).length > 0,
    'take-it': (t, b, w) => t.wins(b) && t.over(b, w),
    'cash-now': (t, b) => t.leads && t.share(b) > 0.5,
    'spend-low': (t, b, w) => t.over(w, b),
    'keep-winner': (t, _, w, suit) => suitOf(w) === suit && t.share(w) > 0.5,
    'keep-guard': (t, _, w, suit) =>
      suitOf(w) === suit && t.hand.some((card) => t.over(card, w) && t.share(card) < 1),
    'lead-long': (t, b, _, suit) => t.leads && suitOf(b) === suit && t.length(b) >= 3,
    'keep-long': (t, _, w, suit) => t.isVoid && suitOf(w) === suit && t.length(w) >= 3,
    'hold-others': (t) => t.plays.length >= 3,
  },
};

function pairsIn({ ask, legal }, random) {
  const size = () => (ask === 'pass' ? 3 : random.below(7));
  const swaps = Array.from({ length: 6 }, () => shuffled(legal, random).slice(0, size()));
  const choices = ask === 'play' ? legal : swaps;
  return choices.flatMap((one) =>
    choices.filter((other) => other !== one).map((other) => [one, other]),
  );
}

describe.each(GAME_IDS)('in %s', (id) => {
  const coached = coachOf(id);
  const { ideas, sayings } = coached.words.en;

  it('a saying is offered only where the table shows what it claims', () => {
    const random = seededRandom('ideas');
    const seen = new Set();
    const untrue = new Set();
    for (const { game, request: asked } of decisionsIn(id, 25)) {
      const totals = shuffled([3, 40, 70, 999].slice(0, game.seats), random);
      const request = { ...asked, totals };
      const outlook = new SeatOutlook(game, request, coached.outOfPlay?.(request) ?? []);
      const patterns = coached[request.ask === 'play' ? 'playPatterns' : 'swapPatterns'](outlook);
      const table = tableAt(game, request);
      for (const pair of pairsIn(request, random)) {
        for (const { saying, suitOf: suitIn } of patterns.filter(({ shows }) => shows(...pair))) {
          seen.add(saying);
          if (!CLAIMS[id][saying](table, ...pair, suitIn?.(...pair))) untrue.add(saying);
        }
      }
    }
    expect([...untrue]).toEqual([]);
    expect([...seen].sort()).toEqual(Object.keys(sayings).sort());
  });

  it.each(Object.keys(ideas))('%s is named in its own position, by a hint and a review', (code) => {
    const decision = decisionIn(coached.examples[code]);
    const { best, mistake, idea } = rate(expertOf(id), decision);
    expect(idea.code).toBe(code);
    expect(hintFor(expertOf(id), decision.request).idea.code).toBe(code);
    for (const language of LANGUAGES) {
      expect(advise(idea, mistake, id, language)).toMatch(/^\p{Lu}((?!undefined).)+\.$/u);
    }

    // Other layouts bear it out too, but not if most of the loss comes from something else.
    const survey = new Survey(expertOf(id), decision.request, { seed: 1 });
    const [better, rival] = survey.tally([best, decision.chosen], { budget: 80_000 });
    const contrast = { best: better, rival, forMatch: isForMatch(mistake) };
    expect(ideasOf(survey, contrast).map((each) => each.code)).toContain(code);
    for (const { points, seat } of rival.endings) points[seat] += id === 'hearts' ? 100 : -100;
    expect(ideasOf(survey, contrast)).toEqual([]);
  });
});

it('promises a trick only of a card that mostly wins it', () => {
  const decision = decisionIn(coachOf('sproyte').examples['cash-in-time']);
  const survey = new Survey(expertOf('sproyte'), decision.request);
  const [best, rival] = survey.tally([{ card: 'AD' }, decision.chosen], { budget: 80_000 });
  const sayings = () => ideasOf(survey, { best, rival }).map(({ saying }) => saying);
  expect(sayings()).toContain('cash-now');
  for (const { now } of rival.endings) now.isWon = false;
  for (const [layout, { now }] of best.endings.entries()) now.isWon = layout % 3 === 0;
  expect(sayings()).not.toContain('cash-now');
});
