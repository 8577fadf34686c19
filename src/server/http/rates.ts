import type { RouteShorthandOptions } from 'fastify';

/** For a route that is counted apart from the other requests of an address. */
export function limitedTo(max: number, timeWindow: string): RouteShorthandOptions {
  return { config: { rateLimit: { max, timeWindow } } };
}
