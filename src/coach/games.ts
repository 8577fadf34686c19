import type { CoachedGame } from '../games/common/coach.ts';
import { heartsCoach } from '../games/hearts/coach/coach.ts';
import type { GameId } from '../games/list.ts';
import { sproyteCoach } from '../games/sproyte/coach/coach.ts';

const COACHES: Partial<Record<GameId, CoachedGame>> = {
  hearts: heartsCoach,
  sproyte: sproyteCoach,
};

export function coachOf(game: GameId): CoachedGame {
  const found = COACHES[game];
  if (!found) throw new Error(`${game} has no coach`);
  return found;
}
