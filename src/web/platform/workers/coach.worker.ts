import { expose } from 'comlink';
import type { Day } from '../../../club/day.ts';
import { hintFor } from '../../../coach/search/hint.ts';
import { rate, reviewOf } from '../../../coach/search/review.ts';
import type {
  DealReview,
  Hint,
  MatchStanding,
  PastDecision,
  Rating,
} from '../../../coach/types.ts';
import type { Choice, Request } from '../../../engine/game.ts';
import { unwrap } from '../../../engine/refusal.ts';
import type { Seat } from '../../../engine/seats.ts';
import { fetchExpert, plainBot } from '../../../games/bots/list.ts';
import { replayRecord } from '../../../games/formats.ts';
import type { GameId } from '../../../games/list.ts';
import type { Story } from '../../../replay/story.ts';
import type { Expert } from '../../../search/expert/expert.ts';
import { DAILY_LEVEL, playDealOfDay } from '../../../solo/daily.ts';

export interface DealToReview {
  readonly record: object;
  readonly seat: Seat;
  readonly standing: MatchStanding;
}

export interface CoachService {
  prepare(game: GameId): Promise<void>;
  /** `deadline` is by `Date.now`, so that the time to start the worker counts too. */
  hint(request: Request, deadline: number, onGuess: (choice: Choice) => void): Promise<Hint>;
  /** The hint for a decision that has been made, with that choice among the alternatives. */
  lookBack(decision: PastDecision): Promise<Hint>;
  rate(decision: PastDecision): Promise<Rating>;
  review(deal: DealToReview, onProgress: (share: number) => void): Promise<DealReview>;
  /** The expert takes all the time that it needs, so that it plays alike on every device. */
  expertsDeal(game: GameId, day: Day): Promise<Story>;
}

function expertFor({ game }: Request): Promise<Expert> {
  return fetchExpert(game as GameId);
}

const expertsDeals: Record<string, Story> = {};

const service: CoachService = {
  async prepare(game) {
    await fetchExpert(game);
  },
  async hint(request, deadline, onGuess) {
    const hurry = { outOfTime: () => Date.now() > deadline, onGuess };
    return hintFor(await expertFor(request), request, { hurry });
  },
  async lookBack({ request, chosen }) {
    return hintFor(await expertFor(request), request, { beside: chosen });
  },
  async rate(decision) {
    return rate(await expertFor(decision.request), decision);
  },
  async review({ record, seat, standing }, onProgress) {
    const deal = unwrap(replayRecord(record));
    return reviewOf(await fetchExpert(deal.game), { deal, seat, standing, onProgress });
  },
  async expertsDeal(game, day) {
    const expert = await fetchExpert(game);
    const bots = [expert.choose.bind(expert), plainBot(game, DAILY_LEVEL)] as const;
    const key = `${game} ${day}`;
    expertsDeals[key] ??= playDealOfDay(game, day, ...bots);
    return expertsDeals[key];
  },
};

expose(service);
