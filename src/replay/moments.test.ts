import { describe, expect, it } from 'vitest';
import { PACK } from '../cards/card.ts';
import { unwrap } from '../engine/refusal.ts';
import { allSeats } from '../engine/seats.ts';
import { GAME_IDS, GAMES } from '../games/list.ts';
import { snapshotOf } from '../table/snapshot.ts';
import { replayEvents } from '../table/state.ts';
import { openHand } from '../web/features/replay/sight.ts';
import {
  canPlayOn,
  decisionAt,
  landmarksOf,
  lineFrom,
  momentsOf,
  stepAt,
  whyNoDecision,
} from './moments.ts';
import { dealsOf, pointsOf, storyOf } from './story.ts';
import { randomStory, swappingRecord } from './testing/stories.ts';

describe.each(GAME_IDS)('the replay of %s', (game) => {
  const seats = allSeats(GAMES[game].seats);
  const stories = [1, 2, 3, 4].map((seed) => randomStory(game, seed));

  it('goes through every action once, and ends on the points of the deal', () => {
    for (const story of stories) {
      const moments = momentsOf(story);
      expect(moments.flatMap(({ coming }) => coming)).toEqual(story.actions);
      expect(moments.at(-1).seen[0].outcomes[0].points).toEqual(pointsOf(story));
      expect([canPlayOn(moments[0]), canPlayOn(moments.at(-1))]).toEqual([true, false]);
    }
  });

  it('shows each hand as it was, with the cards that go next raised and never barred', () => {
    for (const story of stories) {
      const deals = dealsOf(story);
      for (const moment of momentsOf(story)) {
        const hands = seats.map((seat) => openHand(moment, seat, { seat: 0, allOpen: true }));
        const sorted = hands.map(({ cards }) => PACK.filter((card) => cards.includes(card)));
        expect(sorted).toEqual(deals[moment.done].hands);
        const going = moment.coming.flatMap((action) => action.cards ?? [action.card]);
        expect(hands.flatMap(({ leaving }) => leaving)).toEqual(going);
        expect(hands.flatMap(({ barred }) => barred).some((card) => going.includes(card))).toBe(
          false,
        );
      }
    }
  });

  it('shows one seat no hand but its own', () => {
    for (const moment of momentsOf(stories[0])) {
      const open = seats.filter((seat) => openHand(moment, seat, { seat: 1, allOpen: false }));
      expect(open).toEqual([1]);
    }
  });

  it('seats the person of a line where the viewpoint is, with just what was known there', () => {
    const [story] = stories;
    const names = seats.map(String);
    for (const moment of momentsOf(story).filter(canPlayOn)) {
      const { seat } = moment.coming.at(-1);
      const { terms, events } = lineFrom(story, moment, { seat, names, level: 'easy' });
      const snapshot = snapshotOf(replayEvents(terms, events), seat);
      expect(snapshot.view).toEqual(moment.seen[seat].view);
      expect(snapshot.toAct).toEqual([seat]);
      expect(terms.players.map(({ bot }) => bot === null)).toEqual(
        seats.map((each) => each === seat),
      );
    }
  });
});

it('takes the four passes as one step, and jumps from trick to trick', () => {
  const moments = momentsOf(unwrap(storyOf(swappingRecord('hearts'))));
  expect([0, 3, 4, 5].map((done) => stepAt(moments, done))).toEqual([0, 0, 1, 2]);
  expect(landmarksOf(moments)).toEqual([0, 1, 5, 9, 13, 17, 21, 25, 29, 33, 37, 41, 45, 49, 53]);
});

it('takes the three exchanges one by one', () => {
  const moments = momentsOf(randomStory('sproyte', 1));
  expect(moments).toHaveLength(40);
  expect(landmarksOf(moments).slice(0, 3)).toEqual([0, 3, 6]);
});

it('gives a true reason wherever a seat has no decision to judge', () => {
  const reasons = new Set();
  for (const seed of [1, 2, 3, 4]) {
    const story = randomStory('hearts', seed);
    const moments = momentsOf(story);
    for (const [step, moment] of moments.entries()) {
      if (decisionAt(moments, step, 0)) continue;
      const { view, toAct, decided } = moment.seen[0];
      const reason = whyNoDecision(moment, 0);
      const holds = {
        over: () => moment.done === story.actions.length,
        settled: () => decided && toAct.length > 0,
        notToAct: () => !decided && !toAct.includes(0),
        forced: () => toAct.includes(0) && GAMES.hearts.turn(view).legal.length === 1,
      };
      expect(holds[reason]()).toBe(true);
      reasons.add(reason);
    }
  }
  expect([...reasons].sort()).toEqual(['forced', 'notToAct', 'over', 'settled']);
});
