// How this browser comes by a seat. A token is stored before it is sent, so no reply is vital.

import { tablePath } from '../../../platform/addresses.ts';
import { randomId } from '../../../platform/request.ts';
import { changeSettings } from '../../../platform/settings.ts';
import { command, fetchTable, type ServerReply, type TableFailure } from './api.ts';
import { amendTable, type Keys, knownTable, knownTables } from './known-tables.ts';

/** After any other failure, an earlier request with the same token may have got a seat. */
const NO_SEAT: readonly TableFailure[] = ['table-full', 'conflict', 'no-table'];

export async function sitDown(id: string, name: string): Promise<ServerReply<unknown>> {
  const token = knownTable(id)?.asked ?? randomId();
  amendTable(id, { asked: token });
  changeSettings({ name });
  const reply = await command(id, 'seats', null, { name, token });
  if (reply.ok) amendTable(id, { token, asked: null });
  else if (NO_SEAT.includes(reply.failure)) amendTable(id, { asked: null });
  return reply;
}

/** Finds out whether an unanswered request for a seat got one after all. */
export async function settleAsked(id: string): Promise<void> {
  const { asked, token } = knownTable(id) ?? {};
  if (!asked || token) return;
  if ((await fetchTable(id, asked)).ok) amendTable(id, { token: asked, asked: null });
}

/** The tokens follow `#`, which browsers send neither to the server nor in a referrer. */
export function personalLink(id: string, { token, hostToken }: Keys): string {
  return `${location.origin}${tablePath(id)}#seat=${token}${hostToken ? `&host=${hostToken}` : ''}`;
}

/** Leaves the invitation in the address bar, unless that is the only place to keep the seat. */
export function takeLinkFromAddress(id: string): void {
  const [, token, hostToken = null] =
    /^#seat=([\w-]+)(?:&host=([\w-]+))?/.exec(location.hash) ?? [];
  if (!token) return;
  const known = knownTable(id);
  if (known?.token === token) amendTable(id, { hostToken: known.hostToken ?? hostToken });
  else amendTable(id, { offered: { token, hostToken } });
  if (knownTables.saved.get()) history.replaceState(history.state, '', location.pathname);
}

/** Resolves to false if the link is outdated, which costs the browser no key that it holds. */
export async function acceptOffer(id: string, { token, hostToken }: Keys): Promise<boolean> {
  const reply = await fetchTable(id, token);
  const isOutdated = !reply.ok && reply.failure === 'wrong-token';
  if (isOutdated) amendTable(id, { offered: null });
  // The server has not checked the link's host token, so it never replaces one that is held.
  const held = knownTable(id)?.hostToken;
  if (reply.ok) amendTable(id, { token, offered: null, hostToken: held ?? hostToken });
  return !isOutdated;
}

/** Resolves to the seat's new personal link. */
export async function reissueSeat(id: string, name: string): Promise<ServerReply<string>> {
  const { reissuing, hostToken } = knownTable(id) ?? {};
  const token = reissuing?.name === name ? reissuing.token : randomId();
  amendTable(id, { reissuing: { name, token } });
  const reply = await command(id, 'reissue', hostToken, { name, token });
  if (!reply.ok) return reply;
  amendTable(id, { reissuing: null });
  return { ok: true, value: personalLink(id, { token, hostToken: null }) };
}
