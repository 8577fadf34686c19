// The coach thinks in a worker of its own, which can be stopped without harm to a match.
import { proxy, type Remote } from 'comlink';
import type { DealReview, Hint } from '../../../coach/types.ts';
import type { Choice, Request } from '../../../engine/game.ts';
import type { GameId } from '../../../games/list.ts';
import { type Served, startCoach } from '../../platform/services.ts';
import type { CoachService, DealToReview } from '../../platform/workers/coach.worker.ts';

/** On a slow phone the coach then gives a guess, and thinks on. */
const HINT_LIMIT_MS = 750;

let running: Served<CoachService> | null = null;

export async function askCoach<Value>(
  call: (service: Remote<CoachService>) => Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> {
  signal?.throwIfAborted();
  if (!running || running.isStopped) running = startCoach();
  const coach = running;
  try {
    return await coach.ask(call, signal);
  } catch (error) {
    // A worker remembers a failed import, so the next try needs a new one.
    coach.stop(error);
    throw error;
  }
}

/** Starts the worker and loads a game's nets, so that the first hint is as quick as the rest. */
export function prepareCoach(game: GameId): Promise<void> {
  return askCoach((service) => service.prepare(game));
}

export function askHint(request: Request, onGuess: (choice: Choice) => void): Promise<Hint> {
  return askCoach((service) => service.hint(request, Date.now() + HINT_LIMIT_MS, proxy(onGuess)));
}

export function reviewDeal(
  deal: DealToReview,
  { signal, onProgress }: { readonly signal: AbortSignal; onProgress(share: number): void },
): Promise<DealReview> {
  return askCoach((service) => service.review(deal, proxy(onProgress)), signal);
}
