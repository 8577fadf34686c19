// The links that carry a seat or the right to host.
import { currentPath, replacePath } from '../../../platform/addresses.ts';
import { command, fetchTable, type ServerReply } from './api.ts';
import { amendTable, type Keys, knownTable, knownTables } from './known-tables.ts';
import { remember } from './seating.ts';

/** The server makes ids and tokens of 22 signs in base 64. Those in hex have 32. */
export function isCutShort(secret: string): boolean {
  return secret.length < (/^[\da-f]+$/.test(secret) ? 32 : 22);
}

export interface LinkKeys extends Keys {
  /** Where the link breaks off. The keys before that are whole. */
  readonly cutAt: 'seat' | 'host' | null;
}

/** Null if the fragment is not that of a personal link, or the beginning of one. */
export function keysIn(fragment: string): LinkKeys | null {
  const keys = { token: null as string | null, hostToken: null as string | null };
  for (const field of fragment.slice(1).split('&')) {
    const [, name = '', value = ''] = /^(\w*)=?([\w-]*)/.exec(field) ?? [];
    const kind = (['seat', 'host'] as const).find((each) => name && each.startsWith(name));
    if (!kind) continue;
    if (isCutShort(value)) return { ...keys, cutAt: kind };
    keys[kind === 'seat' ? 'token' : 'hostToken'] = value;
  }
  return keys.token || keys.hostToken ? { ...keys, cutAt: null } : null;
}

/** Leaves the invitation in the address bar, unless that is the only place to keep the seat. */
export function takeLinkFromAddress(id: string): LinkKeys | null {
  const keys = keysIn(location.hash);
  if (!keys) return null;
  const { token, hostToken } = keys;
  if (token || hostToken) amendTable(id, { offered: { token, hostToken } });
  if (knownTables.saved.get()) replacePath(currentPath().pathname);
  return keys;
}

/**
 * Moves a link's keys on to the latest rematch, which alone knows if they have been replaced
 * since. Resolves to that table's id.
 */
export async function forwardOffer(id: string, rematch: string): Promise<ServerReply<string>> {
  const next = await fetchTable(rematch, null);
  if (next.ok && next.value.rematch) return forwardOffer(id, next.value.rematch);
  // The operator may have deleted the rematch, and then the keys are tried here.
  if (!next.ok && next.failure === 'no-table') return { ok: true, value: id };
  if (!next.ok && next.failure !== 'damaged-table') return next;
  const { offered, club } = knownTable(id) ?? {};
  if (offered) amendTable(rematch, { offered, ...(club && { club }) });
  amendTable(id, { offered: null });
  return { ok: true, value: rematch };
}

export type Acceptance = 'seated' | 'hosting' | 'outdated' | 'host-outdated' | 'unanswered';

/**
 * Keeps those of a link's keys that the server knows, so a bad link costs no key that is held.
 * This takes the seat back from a bot, and must follow from the person's own act.
 */
export async function acceptOffer(
  id: string,
  { token, hostToken }: Keys,
  ownName: string | null = null,
): Promise<Acceptance> {
  const [seat, host] = await Promise.all([
    token ? fetchTable(id, token) : null,
    hostToken ? fetchTable(id, hostToken) : null,
  ]);
  const isOpen = (reply: typeof seat): boolean =>
    reply?.ok === false && reply.failure !== 'wrong-token';
  if (isOpen(seat) || isOpen(host)) return 'unanswered';

  amendTable(id, { offered: null, ...(seat?.ok && { token }), ...(host?.ok && { hostToken }) });
  // So that the others see who hosts. Should it fail, the host's own token still works.
  if (!seat && host?.ok && ownName) await command(id, 'host', hostToken, { name: ownName });
  if (!seat) return host?.ok ? 'hosting' : 'host-outdated';
  if (!seat.ok) return 'outdated';
  remember(id, seat.value);
  return 'seated';
}

/** The club whose page led here. It is not in the address, which is passed on to outsiders. */
export function clubCameFrom(): string | undefined {
  return history.state?.club;
}
