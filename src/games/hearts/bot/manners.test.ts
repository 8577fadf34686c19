// Each fault is found here by the readable rules, and must be one that neither search plays.
import { expect, it } from 'vitest';
import { heightOf, ofSuit, PACK, suitOf, without } from '../../../cards/card.ts';
import { seededRandom } from '../../../cards/random.ts';
import { dealRequest } from '../../../engine/match.ts';
import { randomDeal } from '../../../engine/testing/playing.ts';
import { openTrick, PLAIN_RANKING, winningPlay } from '../../../engine/trick.ts';
import { decode } from '../../../search/codes.ts';
import { knownPosition } from '../../../search/known.ts';
import { shortOfTime } from '../../../search/testing/patience.ts';
import { chooseMove } from '../../bots/bundled.ts';
import { GAMES } from '../../list.ts';
import { takingsOf } from '../rules/scoring.ts';
import { soundCards } from './manners.ts';
import { heartsForm } from './position.ts';

function situationOf({ seat, hand, plays, legal, rules }) {
  const trick = openTrick(plays, 4);
  const table = trick.map(({ card }) => card);
  const { penalties } = takingsOf(plays);
  const best = trick.length > 0 ? winningPlay(trick, PLAIN_RANKING) : null;
  const wins = (card) => winningPlay([...trick, { seat, card }], PLAIN_RANKING).seat === seat;
  const unseen = without(PACK, [...hand, ...plays.map(({ card }) => card)]);
  const isSplit = penalties.filter(Boolean).length > 1;
  const hasJack = rules.jackOfDiamonds && table.includes('JD');
  const queen = plays.findIndex(({ card }) => card === 'QS');
  const taken = best && !isSplit ? penalties[best.seat] : 0;
  const hasLedQueen = queen % 4 === 0 && plays[queen].seat === best?.seat;
  const threatens = taken >= 18 || (taken >= 13 && hasLedQueen);
  const discards = best !== null && ofSuit(hand, suitOf(table[0])).length === 0;
  const moon = { threatens, discards };
  return { ...moon, hand, legal, rules, table, best, wins, unseen, isSplit, hasJack };
}

const mayLose = (card, unseen) =>
  ofSuit(unseen, suitOf(card)).some((other) => heightOf(other) > heightOf(card));

const isTrapped = ({ hand, unseen }) =>
  [...hand, ...unseen].includes('QS') && !hand.some((card) => mayLose(card, unseen));

const FAULTS = {
  'takes the queen': ({ legal, table, wins, isSplit, hasJack }) =>
    table.length === 3 && table.includes('QS') && isSplit && !hasJack && legal.filter(wins),
  'keeps the queen': ({ legal, table, best, isSplit }) =>
    isSplit &&
    ['KS', 'AS'].includes(best?.card) &&
    suitOf(table[0]) === 'S' &&
    legal.includes('QS') &&
    without(legal, ['QS']),
  'leaves the jack': ({ hand, legal, table, wins, unseen, hasJack }) =>
    table.length === 3 &&
    hasJack &&
    !isTrapped({ hand, unseen }) &&
    ![...table, ...legal].includes('QS') &&
    legal.filter((card) => !wins(card)),
  'lets a moon pass': ({ legal, table, wins, threatens }) =>
    threatens && ofSuit(table, 'H').length > 0 && legal.filter((card) => !wins(card)),
  'throws its only stopper': ({ legal, unseen, threatens, discards }) => {
    const stoppers = ofSuit(legal, 'H').filter((card) => !mayLose(card, unseen));
    const heartsAreOut = ofSuit(unseen, 'H').length > 0;
    return threatens && discards && heartsAreOut && stoppers.length === 1 && stoppers;
  },
  'throws a low spade and keeps the queen': ({ legal, isSplit, discards }) =>
    isSplit &&
    discards &&
    legal.includes('QS') &&
    ofSuit(legal, 'S').filter((card) => heightOf(card) < heightOf('QS')),
  'leads a dead suit': ({ legal, rules, table, unseen, isSplit }) =>
    table.length === 0 &&
    isSplit &&
    !rules.jackOfDiamonds &&
    ofSuit(unseen, 'H').length > 0 &&
    legal.some((card) => mayLose(card, unseen)) &&
    legal.filter((card) => ofSuit(unseen, suitOf(card)).length === 0),
};

function* positionsWith(faultsIn, count) {
  for (let seed = 0, found = 0; found < count; seed++) {
    for (const deal of randomDeal(GAMES.hearts, seed).states) {
      const [seat] = GAMES.hearts.toAct(deal);
      if (seat === undefined || deal.plays.length === 0) continue;
      const request = dealRequest(GAMES.hearts, deal, seat);
      const faults = faultsIn(situationOf(request)) || [];
      if (faults.length === 0 || faults.length === request.legal.length) continue;
      found++;
      yield { request, faults };
    }
  }
}

function soundOf(request) {
  const form = heartsForm(request.rules);
  const codes = soundCards(request, knownPosition(form, PLAIN_RANKING, request), form);
  return codes.map((code) => decode(code, PLAIN_RANKING)).sort();
}

it.each(Object.keys(FAULTS))('neither hard nor the expert %s', (kind) => {
  for (const { request, faults } of positionsWith(FAULTS[kind], 4)) {
    expect(soundOf(request)).toEqual(without(request.legal, faults).sort());
    for (const level of ['hard', 'expert']) {
      const { card } = chooseMove(level, request, seededRandom(1), shortOfTime(5));
      expect(faults).not.toContain(card);
    }
  }
});

it('leaves the queen to the search only where the points still out can end the match', () => {
  const [{ request }] = positionsWith(FAULTS['keeps the queen'], 1);
  const { penalties } = takingsOf(request.plays);
  const most = 26 - penalties[0] - penalties[1] - penalties[2];
  const shortBy = (points) => ({ ...request, totals: [0, 0, 0, request.rules.target - points] });
  expect(soundOf(shortBy(most + 1))).toEqual(['QS']);
  expect(soundOf(shortBy(most))).toEqual(request.legal.toSorted());
});

it('stops the moon of a seat that is near the target, unless the moon ends the match', () => {
  const [{ request, faults }] = positionsWith(FAULTS['lets a moon pass'], 1);
  const shooter = takingsOf(request.plays).penalties.findIndex(Boolean);
  const rules = { ...request.rules, target: 100, moon: 'add' };
  const totalsWith = (own, others) => [0, 1, 2, 3].map((seat) => (seat === shooter ? own : others));
  const soundAt = (own, others) => soundOf({ ...request, rules, totals: totalsWith(own, others) });
  expect(soundAt(74, 40)).toEqual(without(request.legal, faults).sort());
  expect(soundAt(40, 74)).toEqual(request.legal.toSorted());
});

it('may leave the jack when taking it leaves no way off the lead before the queen', () => {
  const isStuck = (situation) => {
    const { table, hasJack, legal, wins } = situation;
    const follows = table.length === 3 && suitOf(legal[0]) === suitOf(table[0]);
    return follows && hasJack && isTrapped(situation) && legal.filter(wins);
  };
  const [{ request }] = positionsWith(isStuck, 1);
  expect(soundOf(request)).toEqual(request.legal.toSorted());
});
