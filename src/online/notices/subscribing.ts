// Beginning and ending subscriptions. They belong to a seat's token at its latest table.
import { ownSeat } from '../service/access.ts';
import type { LiveTables } from '../service/live-tables.ts';
import type { OnlineTable } from '../service/online-table.ts';
import { unlessLost } from '../service/rematches.ts';
import { DEVICES_A_SEAT } from './limits.ts';
import type { Device, SubscriptionId, SubscriptionStore } from './subscription.ts';

export interface Latest {
  readonly table: string;
  readonly state: OnlineTable;
}

/** The table's last rematch, or itself. Null if it has been deleted, or is damaged. */
export async function latestOf(tables: LiveTables, table: string): Promise<Latest | null> {
  const state = await tables.stateOf(table).catch(unlessLost);
  if (!state) return null;
  const later = state.rematch === null ? null : await latestOf(tables, state.rematch);
  return later ?? { table, state };
}

/** A seat's token, by its hash, at any table of a series. */
export type SeatKey = Omit<SubscriptionId, 'endpoint'>;

/** Throws a `TableError` unless the token holds a seat. */
async function presentTable(tables: LiveTables, { table, tokenHash }: SeatKey): Promise<string> {
  const state = await tables.stateOf(table);
  const latest = (state.rematch && (await latestOf(tables, state.rematch))) || { table, state };
  ownSeat(latest.state, tokenHash);
  return latest.table;
}

export async function subscribe(
  tables: LiveTables,
  store: SubscriptionStore,
  id: SubscriptionId,
  device: Device,
): Promise<void> {
  const table = await presentTable(tables, id);
  await store.put({ ...id, table }, device);
  const others = (await store.ofToken(id.tokenHash))
    .filter((other) => other.table === table && other.endpoint !== id.endpoint)
    .sort((one, other) => other.device.subscribedAt - one.device.subscribedAt);
  for (const oldest of others.slice(DEVICES_A_SEAT - 1)) await store.remove(oldest);
}

/** Ends the subscription of one device or, without an endpoint, all of the seat's. */
export async function unsubscribe(
  tables: LiveTables,
  store: SubscriptionStore,
  seat: SeatKey,
  endpoint?: string,
): Promise<void> {
  const table = await presentTable(tables, seat);
  for (const subscription of await store.ofToken(seat.tokenHash)) {
    if (endpoint !== undefined && subscription.endpoint !== endpoint) continue;
    if ((await latestOf(tables, subscription.table))?.table !== table) continue;
    // It may be on its way to the rematch just now.
    await store.remove(subscription);
    if (subscription.table !== table) await store.remove({ ...subscription, table });
  }
}
