// The coach thinks in a worker of its own, which can be stopped without harm to a match.
import { proxy, type Remote } from 'comlink';
import type { DealReview, Hint } from '../../../coach/types.ts';
import type { Request } from '../../../engine/game.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { GameId } from '../../../games/list.ts';
import { type Served, startCoach } from '../../platform/services.ts';
import type { CoachService } from '../../platform/workers/coach.worker.ts';

/** On a slow phone a hint rests on fewer layouts rather than come late. */
const HINT_LIMIT_MS = 750;

let running: Served<CoachService> | null = null;

async function ask<Value>(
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
  return ask((service) => service.prepare(game));
}

export function askHint(request: Request): Promise<Hint> {
  return ask((service) => service.hint(request, Date.now() + HINT_LIMIT_MS));
}

export function reviewDeal(
  record: object,
  seat: Seat,
  { signal, onProgress }: { readonly signal: AbortSignal; onProgress(share: number): void },
): Promise<DealReview> {
  return ask((service) => service.review(record, seat, proxy(onProgress)), signal);
}
