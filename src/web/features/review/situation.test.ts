import { expect, it } from 'vitest';
import { unwrap } from '../../../engine/refusal.ts';
import { replayRecord } from '../../../games/formats.ts';
import { GAME_IDS, GAMES } from '../../../games/list.ts';
import { replayPath } from '../../../history/replays.ts';
import { playedMatch } from '../../../history/testing/matches.ts';
import { readDealLink } from '../../../links/deal.ts';
import { situationAt } from './situation.ts';

it.each(GAME_IDS)('shows the hand held at each decision of %s, and links to it', async (game) => {
  const match = await playedMatch(game, 3);
  const replayed = unwrap(replayRecord(match.records[1]));
  for (const [done, { before, action }] of replayed.steps.entries()) {
    const { seat } = action;
    const play = 'card' in action ? before.plays.length : undefined;
    const { hand, trick } = situationAt(GAMES[game], replayed, seat, play);
    expect(hand.toSorted()).toEqual(before.hands[seat].toSorted());
    expect(trick).toHaveLength((play ?? 0) % GAMES[game].seats);
    const { viewpoint } = readDealLink(
      replayPath({ ...match, seat }, { deal: 1, rating: { play } }),
    ).value;
    expect(viewpoint).toEqual({ seat, done, allOpen: false });
  }
});
