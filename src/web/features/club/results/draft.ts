import { sumOf } from '../../../../cards/sum.ts';
import { type Day, isDay } from '../../../../club/day.ts';
import { isPossibleDeal } from '../../../../club/pad/possible.ts';
import { LIMITS, type MatchResult } from '../../../../club/result.ts';
import { leadingSeats } from '../../../../engine/seats.ts';
import type { DealLine } from '../../../../games/common/description.ts';
import { GAMES, type GameId } from '../../../../games/list.ts';

/** A result as it stands in the form. */
export interface ResultForm extends Pick<MatchResult, 'rules' | 'withBots' | 'yearOnly'> {
  readonly date: Day;
  readonly game: GameId;
  readonly winners: readonly string[];
  /** Those who played, each with their points as typed. */
  readonly seats: readonly { readonly name: string; readonly points: string }[];
  readonly deals?: readonly { readonly stored: DealLine; readonly typed: readonly string[] }[];
  readonly note: string;
}

export type ResultFault =
  | 'no-winner'
  | 'bad-date'
  | 'future-date'
  | 'too-few-players'
  | 'too-many-players'
  | 'no-seat'
  | 'impossible-deal'
  | 'missing-points'
  | 'wrong-winner';

export function formOf({
  players = [],
  totals,
  deals,
  note = '',
  ...rest
}: MatchResult): ResultForm {
  const seats = players.map((name, place) => ({ name, points: String(totals?.[place] ?? '') }));
  const typedDeals = deals?.map((stored) => ({ stored, typed: stored.points.map(String) }));
  return { ...rest, seats, deals: typedDeals, note };
}

function isNumber(points: string): boolean {
  return /^-?\d{1,5}$/.test(points);
}

/** Null unless everyone has a number. A 0 is a number like any other. */
function totalsOf({ seats }: ResultForm): number[] | null {
  const typed = seats.map(({ points }) => points.trim().replace(/^[−–]/, '-'));
  return typed.length > 1 && typed.every(isNumber) ? typed.map(Number) : null;
}

/** Who won by the points, once all have them. */
export function leadersOf(draft: ResultForm): string[] | null {
  const totals = totalsOf(draft);
  if (!totals) return null;
  const leaders = leadingSeats(totals, GAMES[draft.game].lowestWins);
  return draft.seats.filter((_, seat) => leaders.includes(seat)).map(({ name }) => name);
}

export function withSeats(draft: ResultForm, seats: ResultForm['seats']): ResultForm {
  const next = { ...draft, seats };
  return { ...next, winners: leadersOf(next) ?? draft.winners };
}

export function withPlayerReplaced(draft: ResultForm, old: string, name: string): ResultForm {
  return {
    ...draft,
    winners: draft.winners.map((winner) => (winner === old ? name : winner)),
    seats: draft.seats.map((seat) => (seat.name === old ? { ...seat, name } : seat)),
  };
}

/** Where the points are known, a winner who has no seat takes that of the one before. */
export function withWinners(draft: ResultForm, winners: readonly string[]): ResultForm {
  const [old, name] = [draft.winners[0], winners[0]];
  const isOneForOne = old && name && draft.winners.length === 1 && winners.length === 1;
  const takesSeat =
    isOneForOne && totalsOf(draft) && !draft.seats.some((seat) => seat.name === name);
  return takesSeat ? withPlayerReplaced(draft, old, name) : { ...draft, winners };
}

export function withDealPoints(
  draft: ResultForm,
  deal: number,
  seat: number,
  points: string,
): ResultForm {
  const deals = (draft.deals ?? []).map((each, place) =>
    place === deal ? { ...each, typed: each.typed.with(seat, points) } : each,
  );
  const seats = draft.seats.map(({ name }, place) => {
    const column = deals.map(({ typed }) => typed[place] ?? '');
    const total = sumOf(column, Number);
    return { name, points: column.every(isNumber) ? String(total) : '–' };
  });
  return withSeats({ ...draft, deals }, seats);
}

/** What was already so in `start`, such as an imported oddity, is no fault of this edit. */
export function faultIn(draft: ResultForm, start: ResultForm, today: Day): ResultFault | null {
  const { date, winners, seats } = draft;
  const played = seats.map(({ name }) => name);
  if (winners.length === 0) return 'no-winner';
  if (!isDay(date)) return 'bad-date';
  if (date > today && date !== start.date) return 'future-date';
  if (Math.max(winners.length, seats.length) > LIMITS.players) return 'too-many-players';
  if (seats.length === 0) return null;
  if (seats.length < 2 || !winners.every((name) => played.includes(name))) return 'too-few-players';
  if (seats.every(({ points }) => points.trim() === '')) return null;
  const leaders = leadersOf(draft);
  if (!leaders) return 'missing-points';
  const changed = dealLines(draft.deals ?? []).filter(
    (deal, place) => deal !== draft.deals?.[place]?.stored,
  );
  if (!changed.every((deal) => isPossibleDeal(draft.game, deal))) return 'impossible-deal';
  const standingOf = (each: ResultForm): string =>
    JSON.stringify([each.game, each.winners, each.seats]);
  if (standingOf(draft) === standingOf(start)) return null;
  // A club may settle a tie its own way, so not every leader need be a winner.
  return winners.every((name) => leaders.includes(name)) ? null : 'wrong-winner';
}

/** A moon or a count of tricks no longer holds once the deal's points are changed. */
function dealLines(deals: NonNullable<ResultForm['deals']>): DealLine[] {
  return deals.map(({ stored, typed }) => {
    if (typed.join() === stored.points.join()) return stored;
    const { moon: _moon, tricks: _tricks, ...lasting } = stored;
    return { ...lasting, points: typed.map(Number) };
  });
}

export function resultIn(draft: ResultForm): MatchResult {
  const { date, yearOnly, game, winners, seats, deals, rules, note, withBots } = draft;
  const totals = totalsOf(draft);
  return {
    date,
    ...(yearOnly && { yearOnly }),
    game,
    winners,
    ...(seats.length > 0 && { players: seats.map(({ name }) => name) }),
    ...(totals && { totals }),
    ...(deals && { deals: dealLines(deals) }),
    ...(rules && { rules }),
    ...(note.trim() !== '' && { note: note.trim() }),
    ...(withBots && { withBots }),
  };
}

/** The fields of one part only make sense together. */
const PARTS = [
  ['date', 'yearOnly'],
  ['game', 'winners', 'players', 'totals', 'deals', 'rules'],
  ['note'],
  ['withBots'],
] as const;

/** `stored`, with each part in which `edited` differs from `start`. Another's changes stay. */
export function withEditOf(
  stored: MatchResult,
  start: MatchResult,
  edited: MatchResult,
): MatchResult {
  const fields = PARTS.flatMap((part) => {
    const textOf = (result: MatchResult): string => JSON.stringify(part.map((key) => result[key]));
    const source = textOf(edited) === textOf(start) ? stored : edited;
    return part.flatMap((key) => (source[key] === undefined ? [] : [[key, source[key]]]));
  });
  return Object.fromEntries(fields);
}
