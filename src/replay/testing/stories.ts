import { unwrap } from '../../engine/refusal.ts';
import { randomDeal } from '../../engine/testing/playing.ts';
import { recordOf } from '../../games/formats.ts';
import { GAMES } from '../../games/list.ts';
import { storyOf } from '../story.ts';

export function randomRecord(game, seed) {
  return recordOf(game, randomDeal(GAMES[game], seed).last);
}

export function randomStory(game, seed) {
  return unwrap(storyOf(randomRecord(game, seed)));
}

/** The record of a deal that begins with a pass or an exchange. */
export function swappingRecord(game) {
  for (let seed = 1; ; seed++) {
    const record = randomRecord(game, seed);
    if (record.pass !== 'none') return record;
  }
}
