// How this browser comes by a seat. A token is stored before it is sent, so no reply is vital.

import type { TableView } from '../../../../online/protocol.ts';
import { linkTo, tablePath } from '../../../platform/addresses.ts';
import { randomId } from '../../../platform/request.ts';
import { changeSettings, currentSettings } from '../../../platform/settings.ts';
import { command, fetchTable, type ServerReply, type TableFailure } from './api.ts';
import { amendTable, followRematch, type Keys, knownTable, knownTables } from './known-tables.ts';

/** After any other failure, an earlier request with the same token may have got a seat. */
const NO_SEAT: readonly TableFailure[] = ['table-full', 'conflict', 'no-table'];

export async function sitDown(id: string, name: string): Promise<ServerReply<unknown>> {
  const token = knownTable(id)?.asked ?? randomId();
  const hostToken = knownTable(id)?.hostToken ?? undefined;
  amendTable(id, { asked: token });
  changeSettings({ name });
  const reply = await command(id, 'seats', null, { name, token, hostToken });
  if (reply.ok) amendTable(id, { token, asked: null });
  else if (NO_SEAT.includes(reply.failure)) amendTable(id, { asked: null });
  // Should this be lost, the seat's own switch shows it.
  if (reply.ok && currentSettings().playsForced) void command(id, 'forced', token, { on: true });
  return reply;
}

/** Finds out whether an unanswered request for a seat got one after all. */
export async function settleAsked(id: string): Promise<void> {
  const { asked, token } = knownTable(id) ?? {};
  if (!asked || token) return;
  if ((await fetchTable(id, asked)).ok) amendTable(id, { token: asked, asked: null });
}

/** The tokens follow `#`, which browsers send neither to the server nor in a referrer. */
export function pathWithKeys(id: string, { token, hostToken }: Keys): string {
  const keys = [token && `seat=${token}`, hostToken && `host=${hostToken}`];
  return `${tablePath(id)}#${keys.filter(Boolean).join('&')}`;
}

export function personalLink(id: string, keys: Keys): string {
  return linkTo(pathWithKeys(id, keys));
}

/** A restore may take a table back to before its end. */
export function reopen(id: string): void {
  amendTable(id, { endedAt: undefined, rematch: undefined });
}

async function followToLatest(id: string): Promise<void> {
  const reply = await fetchTable(id, null);
  if (!reply.ok || !reply.value.rematch) return;
  followRematch(id, reply.value.rematch);
  await followToLatest(reply.value.rematch);
}

/** Brings this browser's seats along to the rematches that began without it. */
export async function followRematches(): Promise<void> {
  const latest = knownTables.get().filter(({ token, rematch }) => token && !rematch);
  await Promise.all(latest.map(({ id }) => followToLatest(id)));
}

/** Keeps what the first screen and the history need to know of a table. */
export function remember(id: string, view: TableView): void {
  const { game, seat, seats, phase, rematch, host } = view;
  amendTable(id, { game });
  if (seat !== null) {
    amendTable(id, { name: seats[seat]?.name, seat: phase === 'lobby' ? undefined : seat });
    // The lobby itself says who hosts.
    if (host !== seat || phase === 'lobby') amendTable(id, { knowsOfHosting: host === seat });
  }
  if (phase === 'over') amendTable(id, { endedAt: knownTable(id)?.endedAt ?? Date.now() });
  else reopen(id);
  if (rematch) followRematch(id, rematch);
}

/**
 * Frees the seat in a lobby, where the host's role passes on or the table closes. It is safe to
 * repeat after a lost reply. Resolves to false, with nothing done, if play has started.
 */
export async function leaveLobby(id: string): Promise<ServerReply<boolean>> {
  const { token, asked, hostToken } = knownTable(id) ?? {};
  const table = await fetchTable(id, null);
  if (!table.ok) return table.failure === 'no-table' ? { ok: true, value: true } : table;
  if (table.value.phase !== 'lobby') return { ok: true, value: false };

  // The server does not know this host's seat, so leaving it would not pass the role on.
  if (hostToken && table.value.host === null) {
    const handed = await command(id, 'host', hostToken, {});
    if (!handed.ok && handed.failure !== 'wrong-token') return handed;
  }
  const seatToken = token ?? asked;
  const left = seatToken ? await command(id, 'leave', seatToken, {}) : table;
  if (left.ok || left.failure === 'wrong-token') return { ok: true, value: true };
  return left.failure === 'conflict' ? { ok: true, value: false } : left;
}
