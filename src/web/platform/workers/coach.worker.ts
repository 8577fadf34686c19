import { expose } from 'comlink';
import { hintFor } from '../../../coach/search/hint.ts';
import { reviewOf } from '../../../coach/search/review.ts';
import type { DealReview, Hint } from '../../../coach/types.ts';
import type { Request } from '../../../engine/game.ts';
import { unwrap } from '../../../engine/refusal.ts';
import type { Seat } from '../../../engine/seats.ts';
import { fetchExpert } from '../../../games/bots/list.ts';
import { replayRecord } from '../../../games/formats.ts';
import type { GameId } from '../../../games/list.ts';

/** However long the start took, a hint gets this long to think, or it would be a guess. */
const LEAST_THOUGHT_MS = 400;

export interface CoachService {
  prepare(game: GameId): Promise<void>;
  /** `deadline` is by `Date.now`, so that the time to start the worker counts too. */
  hint(request: Request, deadline: number): Promise<Hint>;
  review(record: object, seat: Seat, onProgress: (share: number) => void): Promise<DealReview>;
}

const service: CoachService = {
  async prepare(game) {
    await fetchExpert(game);
  },
  async hint(request, deadline) {
    const expert = await fetchExpert(request.game as GameId);
    const end = Math.max(deadline, Date.now() + LEAST_THOUGHT_MS);
    return hintFor(expert, request, { outOfTime: () => Date.now() > end });
  },
  async review(record, seat, onProgress) {
    const deal = unwrap(replayRecord(record));
    return reviewOf(await fetchExpert(deal.game), { deal, seat, onProgress });
  },
};

expose(service);
