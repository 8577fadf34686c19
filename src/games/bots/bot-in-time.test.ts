import { expect, it, vi } from 'vitest';
import { seededRandom } from '../../cards/random.ts';
import { dealRequest } from '../../engine/match.ts';
import { randomDeal } from '../../engine/testing/playing.ts';
import { GAMES } from '../list.ts';
import { botInTime, plainBot } from './list.ts';

const download = vi.hoisted(() => {
  const later = {};
  later.ended = new Promise((resolve) => (later.end = resolve));
  return later;
});
vi.mock('../hearts/expert/weights.json', (original) => download.ended.then(original));
vi.mock('../sproyte/expert/weights.json', () => Promise.reject(new Error('offline')));

const NEVER = new Promise(() => {});

function movesOf(id, bot) {
  const game = GAMES[id];
  return randomDeal(game, 1)
    .states.slice(0, 20)
    .map((deal) => dealRequest(game, deal, game.toAct(deal)[0]))
    .map((request) => bot(request, seededRandom(1), { outOfTime: () => true }));
}

const movesOfHard = (id) => movesOf(id, plainBot(id, 'hard'));

it('lets hard play while the weights are on their way, and the expert once they come', async () => {
  const standIn = await botInTime('hearts', 'expert', Promise.resolve());
  expect(movesOf('hearts', standIn)).toEqual(movesOfHard('hearts'));
  download.end();
  const expert = await botInTime('hearts', 'expert', NEVER);
  expect(movesOf('hearts', expert)).not.toEqual(movesOfHard('hearts'));
});

it('lets hard play at once if the weights cannot be fetched', async () => {
  const onFailure = vi.fn();
  const standIn = await botInTime('sproyte', 'expert', NEVER, onFailure);
  expect(onFailure).toHaveBeenCalledOnce();
  expect(movesOf('sproyte', standIn)).toEqual(movesOfHard('sproyte'));
});
