import { dealRequest } from '../../../engine/match.ts';
import { randomDeal } from '../../../engine/testing/playing.ts';
import { GAMES } from '../../../games/list.ts';
import { readDealLink } from '../../../links/deal.ts';
import { decisionAt, momentsOf, stepAt } from '../../../replay/moments.ts';

/** Draws the fewest layouts that the coach ever does. */
export const HASTY = { effort: 0 };

/** Of random play under random house rules. */
export function* decisionsIn(id, deals) {
  const game = GAMES[id];
  for (let seed = 0; seed < deals; seed++) {
    const { states, last } = randomDeal(game, `reasons${seed}`);
    for (const deal of states.slice(0, -1).filter((each) => !game.isDecided(each))) {
      yield { game, deal, last, request: dealRequest(game, deal, game.toAct(deal)[0]) };
    }
  }
}

/** The one that a deal link opens at. */
export function decisionIn(link) {
  const { story, viewpoint, standing } = readDealLink(link).value;
  const moments = momentsOf(story);
  return decisionAt(moments, stepAt(moments, viewpoint.done), viewpoint.seat, standing);
}
