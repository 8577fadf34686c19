import type { Match } from '../engine/match.ts';

type Deal = Match['deals'][number];

let latest: { readonly deal: Deal; readonly isDecided: boolean } | null = null;

/** One move asks this many times of one deal, and the answer takes going through its tricks. */
export function isDealDecided({ game }: Match, deal: Deal): boolean {
  if (latest?.deal !== deal) latest = { deal, isDecided: game.isDecided(deal) };
  return latest.isDecided;
}
