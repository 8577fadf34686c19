import type { DealLine } from '../../games/common/description.ts';
import { GAMES, type GameId } from '../../games/list.ts';

/** Whether some house rules allow this deal. A game without a pad cannot tell, and says yes. */
export function isPossibleDeal(game: GameId, deal: DealLine): boolean {
  return GAMES[game].pad?.isPossible(deal) ?? true;
}
