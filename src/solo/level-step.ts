// Whether a player's latest matches call for another level.

import { at } from '../cards/at.ts';
import { estimateFrom, sum } from '../cards/sum.ts';
import { LEVELS } from '../engine/bot.ts';
import { totalsOf, winnersOf } from '../engine/match.ts';
import { levelIn } from '../games/list.ts';
import type { TableState } from '../table/state.ts';
import type { LevelStep } from './news.ts';
import { personsSeat, type StoredMatch, stateOf } from './stored-match.ts';

const MATCHES_WEIGHED = 3;
/** Fewer deals than this say more of the cards than of the player. */
const LEAST_DEALS = 6;
/** A lead is clear at so many standard errors. */
const CLEAR = 1.7;

function opponentsIn({ terms }: StoredMatch): string {
  return [...new Set(terms.players.flatMap(({ bot }) => bot ?? []))].join();
}

/** How much better than the others' average the person did. */
function leadIn({ match, terms }: TableState, points: readonly number[]): number {
  const own = at(points, personsSeat(terms));
  const others = (sum(points) - own) / (points.length - 1);
  return match.game.lowestWins ? others - own : own - others;
}

/** 1 or −1 if the leads of single deals lie clearly to that side, and otherwise 0. */
function clearSide(leads: readonly number[]): number {
  if (leads.length < LEAST_DEALS) return 0;
  const { mean, error } = estimateFrom(leads);
  return Math.abs(mean) > CLEAR * error ? Math.sign(mean) : 0;
}

/** The match and those just before it, as far back as the level was the same. */
function runUpTo(last: StoredMatch, finished: readonly StoredMatch[]): TableState[] {
  const earlier = finished
    .filter(({ terms }) => terms.game === last.terms.game && terms.dealCount === undefined)
    .filter(({ id, playedAt }) => id !== last.id && playedAt <= last.playedAt)
    .sort((a, b) => b.playedAt - a.playedAt);
  const latest = [last, ...earlier].slice(0, MATCHES_WEIGHED);
  const changed = latest.findIndex((match) => opponentsIn(match) !== opponentsIn(last));
  return (changed < 0 ? latest : latest.slice(0, changed)).flatMap((match) => stateOf(match) ?? []);
}

export function levelStepAfter(
  last: StoredMatch,
  finished: readonly StoredMatch[],
): LevelStep | null {
  const from = LEVELS.find((level) => level === opponentsIn(last));
  const state = stateOf(last);
  const winners = state && winnersOf(state.match);
  if (!from || !winners) return null;
  const isUp = winners.includes(personsSeat(last.terms));
  // Wins with hints or undo say nothing of the next level.
  if (isUp ? state.assisted : leadIn(state, totalsOf(state.match)) >= 0) return null;
  const leads = runUpTo(last, finished)
    .filter(({ assisted }) => !(isUp && assisted))
    .flatMap((each) => each.match.outcomes.map(({ points }) => leadIn(each, points)));
  const step = isUp ? 1 : -1;
  const to = LEVELS[LEVELS.indexOf(from) + step];
  const exists = to !== undefined && levelIn(last.terms.game, to) === to;
  return exists && clearSide(leads) === step ? { from, to, isUp } : null;
}
