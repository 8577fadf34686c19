// Moves a club from this device to a server.

import { type ArrivalTerms, LOG_VERSION } from '../../../../club/ledger/log.ts';
import type { ClubErrorCode, ClubLinks } from '../../../../club/protocol.ts';
import { hasServer } from '../../../platform/addresses.ts';
import { invitationIn, invitationKey } from '../../../platform/invitation.ts';
import { callServer, hexOf, type Reply, randomId } from '../../../platform/request.ts';
import type { ClubFailure } from './access.ts';
import {
  amendStored,
  DeviceError,
  hasMoved,
  hasUnsent,
  holdClub,
  type Move,
  readWhole,
  replyOf,
} from './device-store.ts';

export type MoveFailure = 'bad-address' | 'insecure' | 'no-answer' | 'not-stikk' | 'older';

const ROUTE = '/ledgers';
const ASKING_MS = 10_000;
/** A server may take a while over a large club. */
const SENDING_MS = 90_000;

const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;
/** Such a server has no certificate. */
const AT_HOME = /^(localhost|[\d.]+|\[.*\]|.*\.local)$/;

/** The server in an address as it was typed or pasted, which may be any link to it. */
export function serverIn(typed: string): URL | null {
  const text = typed.trim();
  const hasScheme = text.includes('://');
  try {
    const url = new URL(hasScheme ? text : `http://${text}`);
    if (!hasScheme && !AT_HOME.test(url.hostname)) url.protocol = 'https:';
    const isPlain = /^https?:$/.test(url.protocol) && url.username === '' && !/\s/.test(text);
    return isPlain ? url : null;
  } catch {
    return null;
  }
}

/** A page may learn that another site answers, though not what it says. */
async function answersAtAll(server: string): Promise<boolean> {
  const signal = AbortSignal.timeout(ASKING_MS);
  return fetch(`${server}/`, { mode: 'no-cors', credentials: 'omit', signal }).then(
    () => true,
    () => false,
  );
}

/** Asked before anything of the club is sent. */
async function termsOf(url: URL): Promise<Reply<ArrivalTerms, MoveFailure | ClubFailure>> {
  const isBlocked = location.protocol === 'https:' && url.protocol === 'http:';
  if (isBlocked && !LOOPBACK.test(url.hostname)) return { ok: false, failure: 'insecure' };
  const server = url.origin;
  const call = { server, token: null, timeoutMs: ASKING_MS };
  const reply = await callServer<ArrivalTerms | null, string>(ROUTE, call);
  if (!reply.ok && reply.failure === 'too-many-requests')
    return { ok: false, failure: reply.failure };
  if (!reply.ok && server === location.origin && hasServer())
    return { ok: false, failure: 'unanswered' };
  const terms = reply.ok ? reply.value : null;
  if (typeof terms?.ledgerVersion !== 'number') {
    const answers = reply.ok || (await answersAtAll(server));
    return { ok: false, failure: answers ? 'not-stikk' : 'no-answer' };
  }
  return terms.ledgerVersion < LOG_VERSION
    ? { ok: false, failure: 'older' }
    : { ok: true, value: terms };
}

/** Sends all of the club. The server takes what it lacks, so this may be repeated. */
async function send(
  id: string,
  move: Move,
  mostBytes = Infinity,
  invitation?: string,
): Promise<void> {
  const { record, log } = await readWhole(id);
  const body = { id: move.id, editKey: move.editKey, ...log };
  // A server hangs up on more, and the browser would only see a broken connection.
  if (new Blob([JSON.stringify(body)]).size > mostBytes) throw new DeviceError('too-large');
  const call = { server: move.server, token: null, invitation, body, timeoutMs: SENDING_MS };
  const reply = await callServer<ClubLinks | null, ClubErrorCode>(ROUTE, call);
  if (!reply.ok) throw new DeviceError(reply.failure);
  if (reply.value?.id !== move.id) throw new DeviceError('unanswered');
  await amendStored(id, async ({ record: now }) => {
    // Another tab may have moved it elsewhere meanwhile, or sent more.
    const isSameMove = now.move?.id === move.id && now.move.server === move.server;
    const sent = Math.max(record.revision, (isSameMove && now.move?.sent) || 0);
    return [isSameMove || !hasMoved(now) ? { move: { ...move, sent } } : null, undefined];
  });
}

/** Passes on what a club that has moved has been given since. Any other club is left alone. */
export async function sendRest(id: string): Promise<void> {
  for (;;) {
    const { record } = await holdClub(id);
    if (!record.move || !hasUnsent(record)) return;
    await send(id, record.move);
  }
}

/**
 * The same from every copy of a club, so that an older copy joins the club on the server and makes
 * no second one. Plain HTTP cannot hash, and draws by lot.
 */
async function secretFor(use: string, seed: string | undefined): Promise<string> {
  if (!seed || !crypto.subtle) return randomId();
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(`${seed} ${use}`));
  return hexOf(new Uint8Array(hash, 0, 16));
}

/** The browser makes and keeps the links first, so a lost answer makes no second club. */
function beginMove(id: string, server: string): Promise<Move> {
  return amendStored(id, async ({ record }) => {
    const { move: earlier } = record;
    if (earlier && (earlier.server === server || hasMoved(record))) return [null, earlier];
    const link = await secretFor(`link at ${server}`, record.seed);
    const editKey = await secretFor(`key at ${server}`, record.seed);
    const move = { server, id: link, editKey, sent: null };
    return [{ move }, move];
  });
}

export async function moveToServer(
  id: string,
  address: string,
): Promise<Reply<void, MoveFailure | ClubFailure>> {
  const url = serverIn(address);
  if (!url) return { ok: false, failure: 'bad-address' };
  const terms = await termsOf(url);
  if (!terms.ok) return terms;
  const ownKey = url.origin === location.origin ? invitationKey.get() : undefined;
  const invitation = invitationIn(url.pathname) ?? ownKey;
  return replyOf(async () => {
    await send(id, await beginMove(id, url.origin), terms.value.mostBytes, invitation);
    // It has moved. What came meanwhile, and cannot follow now, is offered on its page.
    await sendRest(id).catch(() => {});
  });
}
