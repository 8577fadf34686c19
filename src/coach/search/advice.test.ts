// Cases in which advice is easily untrue.

import { expect, it } from 'vitest';
import { cards } from '../../cards/card.ts';
import { dealRequest } from '../../engine/match.ts';
import { playInTurn } from '../../engine/testing/playing.ts';
import { expertOf } from '../../games/bots/bundled.ts';
import { replayRecord } from '../../games/formats.ts';
import { heartsDeal } from '../../games/hearts/rules/testing/hands.ts';
import { GAMES } from '../../games/list.ts';
import { readDealLink } from '../../links/deal.ts';
import { playStory, recordOfStory } from '../../replay/story.ts';
import { advise, explain } from '../explain.ts';
import { coachOf } from '../games.ts';
import { hintFor } from './hint.ts';
import { rate, reviewOf } from './review.ts';
import { decisionIn } from './testing/decisions.ts';

const expert = expertOf('hearts');
const exampleOf = (game, idea) => decisionIn(coachOf(game).examples[idea]);

function requestAfter(hands, played) {
  const deal = playInTurn(GAMES.hearts, heartsDeal([...hands, '']), cards(played));
  return dealRequest(GAMES.hearts, deal, 0);
}

it('names the 13 points, and as certain, when the queen is played onto one’s own trick', () => {
  const hands = [
    '3C QS 2S 3S 2D 3D 4D 5D 2H 3H 4H 5H 4C',
    'AC AD 4S 5S 7D 8D 9D 6H 7H 8H 5C 6C 7C',
    '2C 6S 7S 8S TS JS 9H TH JH 8C 9C TC QC',
  ];
  const request = requestAfter(hands, '2C JC 3C AC AD 9H TD 2D 4S 6S 9S');
  const { best, mistake, idea } = rate(expert, { request, chosen: { card: 'QS' } });
  expect(idea).toEqual({ code: 'stay-under', saying: 'own-queen' });
  expect(explain(mistake, best, 'hearts', 'en')).toMatch(
    /13 points for the queen of spades.*; if you play the queen of spades, it always happens\.$/,
  );
});

it('calls it a try for the moon when it keeps the queen under the king', () => {
  const hands = [
    'AC KC QS JS TS 9S AH KH QH JH AD KD QD',
    '2C 3C 4C 5C 2S 3S 2D 3D 4D 2H 3H 4H 5H',
    '6C 7C 8C 9C KS AS 5D 6D 7D 6H 7H 8H TH',
  ];
  const request = requestAfter(hands, '2C 6C TC AC JS 2S AS 4S KS 5S');
  const { alternatives, reason, idea } = hintFor(expert, request);
  expect(alternatives[0].choice).not.toEqual({ card: 'QS' });
  expect(advise(idea, reason, 'hearts', 'en')).toMatch(/^Try for the moon/);
});

it('holds no choice against a shooter that served the moon best', () => {
  const hands = [
    '3C KS 2S 2D 3D 4D 5D 6D AH KH QH JH 4C',
    'AC 3S 4S 5S 7D 8D 9D 6H 7H 8H 5C 6C 7C',
    '2C QS 6S 7S TD JD QD 9H TH 2H 8C 9C TC',
  ];
  const decision = { request: requestAfter(hands, '2C JC 3C AC 3S QS 8S'), chosen: { card: 'KS' } };
  expect(rate(expert, { ...decision, shotMoon: false }).mistake).not.toBeNull();
  expect(rate(expert, { ...decision, shotMoon: true })).toMatchObject({ loss: 0, mistake: null });
});

it('calls no hint that was followed a mistake, in a deal that ends in a moon', () => {
  for (const idea of ['go-for-moon', 'free-trick', 'make-void']) {
    const { request } = exampleOf('hearts', idea);
    const chosen = hintFor(expert, request).alternatives[0].choice;
    expect(rate(expert, { request, chosen, shotMoon: true }).loss).toBe(0);
  }
});

it('lets the totals change the advice, and says so only then', () => {
  const decision = exampleOf('hearts', 'hit-leader');
  const { totals: _, ...inDeal } = decision.request;
  const [withTotals, without] = [decision.request, inDeal].map((each) => hintFor(expert, each));
  const told = ({ idea, reason }) => advise(idea, reason, 'hearts', 'en');
  const chosen = withTotals.alternatives[0].choice;
  expect(chosen).not.toEqual(without.alternatives[0].choice);
  expect(told(withTotals)).toContain('The totals decide here');
  expect(told(without)).not.toContain('totals');
  expect(rate(expert, { ...decision, chosen })).toMatchObject({ loss: 0, mistake: null });
});

it('gives a guess when time runs out, and thinks on to the same hint', () => {
  const { request } = exampleOf('hearts', 'duck-high');
  const guesses = [];
  const hurry = { outOfTime: () => true, onGuess: (choice) => guesses.push(choice) };
  expect(hintFor(expert, request, { hurry })).toEqual(hintFor(expert, request));
  expect(guesses).toHaveLength(1);
  expect(request.legal).toContain(guesses[0].card);
});

it('names the highest of equal cards where they are thrown, and tells of the others', () => {
  const { alternatives } = hintFor(expert, exampleOf('hearts', 'shed-high').request);
  expect(alternatives).toContainEqual(
    expect.objectContaining({ choice: { card: 'KH' }, alike: ['TH', 'JH', 'QH'] }),
  );
});

it('sets the exchange that was made beside the same advice', () => {
  const { request, chosen } = exampleOf('sproyte', 'what-to-keep');
  const [alone, beside] = [{}, { beside: chosen }].map(
    (asking) => hintFor(expertOf('sproyte'), request, { ...asking, effort: 0.2 }).alternatives,
  );
  expect(beside[0]).toEqual(alone[0]);
  expect(beside.map(({ choice }) => choice)).toContainEqual(chosen);
});

it('lists the choice that its sentence compares with', () => {
  const { request } = exampleOf('sproyte', 'what-to-keep');
  const { alternatives, reason } = hintFor(expertOf('sproyte'), request);
  expect(alternatives.map(({ choice }) => choice)).toContainEqual(reason.rival);
});

it('gives a hand the same worth, whatever the others then exchange', () => {
  const { story } = readDealLink(coachOf('sproyte').examples.ruff).value;
  const worths = [0, 3].map((count) => {
    const choose = ({ ask, legal }) =>
      ask === 'play' ? { card: legal[0] } : { cards: legal.slice(0, count) };
    const deal = replayRecord(recordOfStory(playStory(story, choose))).value;
    return reviewOf(expertOf('sproyte'), { deal, seat: story.setup.dealer, effort: 0 }).account
      .hand;
  });
  expect(worths[0]).toBe(worths[1]);
});
