import { type Day, isDay } from '../../../club/day.ts';
import { LIMITS, type MatchResult } from '../../../club/result.ts';
import { leadingSeats } from '../../../engine/seats.ts';
import { GAMES, type GameId } from '../../../games/list.ts';

/** A result as it stands in the form. */
export interface Draft extends Pick<MatchResult, 'deals' | 'rules'> {
  readonly date: Day;
  readonly game: GameId;
  readonly winners: readonly string[];
  /** Those who played, each with their points as typed. */
  readonly seats: readonly { readonly name: string; readonly points: string }[];
  readonly note: string;
}

export type Fault =
  | 'no-winner'
  | 'bad-date'
  | 'too-few-players'
  | 'too-many-players'
  | 'missing-points'
  | 'wrong-winner';

export function draftOf({ players = [], totals, note = '', ...rest }: MatchResult): Draft {
  const seats = players.map((name, place) => ({ name, points: String(totals?.[place] ?? '') }));
  return { ...rest, seats, note };
}

/** Null unless everyone has a number. A 0 is a number like any other. */
function totalsOf({ seats }: Draft): number[] | null {
  const typed = seats.map(({ points }) => points.trim().replace(/^[−–]/, '-'));
  const isNumber = (points: string): boolean => /^-?\d{1,5}$/.test(points);
  return typed.length > 1 && typed.every(isNumber) ? typed.map(Number) : null;
}

/** Who won by the points, once all have them. */
export function leadersOf(draft: Draft): string[] | null {
  const totals = totalsOf(draft);
  if (!totals) return null;
  const leaders = leadingSeats(totals, GAMES[draft.game].lowestWins);
  return draft.seats.filter((_, seat) => leaders.includes(seat)).map(({ name }) => name);
}

export function faultIn(draft: Draft): Fault | null {
  const { date, winners, seats } = draft;
  const played = seats.map(({ name }) => name);
  if (winners.length === 0) return 'no-winner';
  if (!isDay(date)) return 'bad-date';
  if (Math.max(winners.length, seats.length) > LIMITS.players) return 'too-many-players';
  if (seats.length === 0) return null;
  if (seats.length < 2 || !winners.every((name) => played.includes(name))) return 'too-few-players';
  if (seats.every(({ points }) => points.trim() === '')) return null;
  const leaders = leadersOf(draft);
  if (!leaders) return 'missing-points';
  // A club may settle a tie its own way, so not every leader need be a winner.
  return winners.every((name) => leaders.includes(name)) ? null : 'wrong-winner';
}

export function resultOf(draft: Draft): MatchResult {
  const { date, game, winners, seats, deals, rules, note } = draft;
  const totals = totalsOf(draft);
  return {
    date,
    game,
    winners,
    ...(seats.length > 0 && { players: seats.map(({ name }) => name) }),
    ...(totals && { totals }),
    ...(deals && { deals }),
    ...(rules && { rules }),
    ...(note.trim() !== '' && { note: note.trim() }),
  };
}
