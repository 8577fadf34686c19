// What the overview keeps in the query of its address: the filter, and whose page is open.

import { FIRST_YEAR, LAST_YEAR } from '../../../../club/day.ts';
import { type Member, memberNamed } from '../../../../club/members.ts';
import { type GameId, parseGameId } from '../../../../games/list.ts';
import { currentPath, replacePath } from '../../../platform/addresses.ts';

export interface Filter {
  readonly game: GameId;
  readonly from: number;
  readonly to: number;
  /** Whether the statistics count matches with bots. The list shows them either way. */
  readonly withBots: boolean;
}

function yearIn(text: string | null): number | undefined {
  const year = Number(text);
  return Number.isInteger(year) && year >= FIRST_YEAR && year <= LAST_YEAR ? year : undefined;
}

/** What makes no sense counts as not chosen. */
export function filterIn(query: URLSearchParams): Partial<Filter> {
  const from = yearIn(query.get('from'));
  const to = yearIn(query.get('to'));
  return {
    game: parseGameId(query.get('game') ?? '') ?? undefined,
    from,
    to: from && to && to < from ? undefined : to,
    withBots: query.has('bots'),
  };
}

/** Null and undefined take a field out. */
export type QueryChange = Readonly<Record<string, string | number | null | undefined>>;

export function filterChange({ game, from, to, withBots }: Partial<Filter>): QueryChange {
  return { game, from, to, bots: withBots ? 1 : null };
}

export const NO_MEMBER: QueryChange = { member: null, name: null };

/** By id, which outlasts a rename. The name serves where the club's data gives no id. */
export function memberChange(name: string, id: number | undefined): QueryChange {
  return id === undefined ? { member: null, name } : { member: id, name: null };
}

/** `unknown` is an id that the club does not have, and null is the whole club. */
export function memberIn(
  query: URLSearchParams,
  members: readonly Member[],
): Omit<Member, 'id'> | 'unknown' | null {
  const id = query.get('member');
  if (id !== null) return members.find((member) => String(member.id) === id) ?? 'unknown';
  const name = query.get('name');
  return name ? (memberNamed(members, name) ?? { name, former: [] }) : null;
}

/** With its `?`, or empty. */
export function changedQuery(query: URLSearchParams, change: QueryChange): string {
  const changed = new URLSearchParams(query);
  for (const [field, value] of Object.entries(change)) {
    if (value === null || value === undefined) changed.delete(field);
    else changed.set(field, String(value));
  }
  const text = changed.toString();
  return text && `?${text}`;
}

/** Adds no step for Back. The fragment stays, as it may hold an editing key not yet stored. */
export function amendAddress(change: QueryChange): void {
  const { pathname, search } = currentPath();
  replacePath(pathname + changedQuery(new URLSearchParams(search), change) + location.hash);
}
