// The coach thinks in a worker of its own, which can be stopped without harm to a match.
import { proxy, type Remote, wrap } from 'comlink';
import type { DealReview, Hint } from '../../coach/types.ts';
import type { Request } from '../../engine/game.ts';
import type { Seat } from '../../engine/seats.ts';
import type { GameId } from '../../games/list.ts';
import type { CoachService } from './worker.ts';

/** On a slow phone a hint rests on fewer layouts rather than come late. */
const HINT_LIMIT_MS = 750;

interface Coach {
  readonly service: Remote<CoachService>;
  /** Rejects once the worker has been stopped. */
  readonly gone: Promise<never>;
  stop(reason: unknown): void;
}

let running: Coach | null = null;

function start(): Coach {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  let giveUp: (reason: unknown) => void;
  const gone = new Promise<never>((_, reject) => {
    giveUp = reject;
  });
  function stop(reason: unknown): void {
    if (running === coach) running = null;
    worker.terminate();
    giveUp(reason);
  }
  worker.addEventListener('error', () => stop(new Error('The coach could not be loaded')));
  const coach = { service: wrap<CoachService>(worker), gone, stop };
  return coach;
}

async function ask<Value>(
  call: (service: Remote<CoachService>) => Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> {
  signal?.throwIfAborted();
  running ??= start();
  const coach = running;
  const abort = (): void => coach.stop(signal?.reason);
  signal?.addEventListener('abort', abort);
  try {
    return await Promise.race([call(coach.service), coach.gone]);
  } catch (error) {
    // A worker remembers a failed import, so the next try needs a new one.
    coach.stop(error);
    throw error;
  } finally {
    signal?.removeEventListener('abort', abort);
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
