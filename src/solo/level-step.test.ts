import { expect, it } from 'vitest';
import { seededRandom, shuffled } from '../cards/random.ts';
import { matchRequest, seatsToAct, winnersOf } from '../engine/match.ts';
import { defaultRules } from '../engine/options.ts';
import { GAMES } from '../games/list.ts';
import { chooseMove } from '../index.ts';
import { routineEvent } from '../table/own-event.ts';
import { actionEvent, applyEvent, emptyTable } from '../table/state.ts';
import { levelStepAfter } from './level-step.ts';

function moveOf(level, request, random) {
  if (level !== 'random') return chooseMove(request, { level, seed: 1 });
  const cards = shuffled(request.legal, random).slice(0, 3);
  return request.ask === 'play' ? { card: cards[0] } : { cards };
}

/** A match at the level `named`, where the person plays as `own` and the bots as `others`. */
function played(seed, own, others, named = 'medium') {
  const players = [null, named, named, named].map((bot) => ({ name: '', bot }));
  const terms = { game: 'hearts', rules: defaultRules(GAMES.hearts.options), players };
  const random = seededRandom(seed);
  const events = [];
  for (let state = emptyTable(terms); !winnersOf(state.match); ) {
    const { match } = state;
    const [seat] = seatsToAct(match);
    const level = seat === 0 ? own : others;
    const move = () => moveOf(level, matchRequest(match, seat), random);
    events.push(routineEvent(match, random) ?? actionEvent(seat, move()));
    state = applyEvent(state, events.at(-1)).value;
  }
  return { version: 1, id: `${seed}`, status: 'finished', playedAt: seed, terms, events };
}

function series(length, ...levels) {
  return Array.from({ length }, (_, seed) => played(seed, ...levels));
}

const adviceAfterEach = (matches) => matches.map((match) => levelStepAfter(match, matches)?.to);
const countOf = (advice, level) => advice.filter((each) => each === level).length;

it('suggests the next level to one who is far better, and the one below to one far worse', () => {
  const better = adviceAfterEach(series(12, 'medium', 'random'));
  expect([countOf(better, 'hard') > 7, countOf(better, 'easy')]).toEqual([true, 0]);
  const worse = adviceAfterEach(series(12, 'random', 'medium'));
  expect([countOf(worse, 'easy') > 7, countOf(worse, 'hard')]).toEqual([true, 0]);
});

it('seldom suggests anything among equals', () => {
  expect(adviceAfterEach(series(40, 'medium', 'medium')).filter(Boolean).length).toBeLessThan(7);
});

it('counts no win with hints, and knows no level beyond the ends', () => {
  const hinted = series(4, 'medium', 'random').map((match) => ({ ...match, hinted: true }));
  const atTop = series(4, 'medium', 'random', 'expert');
  const atBottom = series(4, 'random', 'medium', 'easy');
  expect([hinted, atTop, atBottom].flatMap(adviceAfterEach).filter(Boolean)).toEqual([]);
});
