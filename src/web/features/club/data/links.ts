import { Roster } from '../../../../club/ledger/roster.ts';
import { clubDataOf, correctionsOf, withNews } from '../../../../club/ledger/view.ts';
import { recentMembers } from '../../../../club/members.ts';
import type { ClubData, ClubLinks, Correction } from '../../../../club/protocol.ts';
import { addressOf, clubPath } from '../../../platform/addresses.ts';
import { randomId } from '../../../platform/request.ts';
import { type ClubAccess, type ClubReply, fetchClub, fetchLedger, replaceLinks } from './api.ts';
import { dropCopy, type KeptCopy, keepCopy, keptCopy } from './copies.ts';
import { amendClub, knownClub, knownClubs, rememberClub } from './known-clubs.ts';
import { absorbClub, moveClub } from './relinking.ts';

/** The club's new links, if a replacement whose answer was lost turns out to have taken effect. */
async function settleReplacement(id: string): Promise<ClubLinks | null> {
  const pending = knownClub(id)?.pending;
  const reply = pending && (await fetchClub(pending));
  if (!pending || !reply?.ok || !reply.value.canEdit) return null;
  moveClub(id, pending);
  return pending;
}

/** Those of an unanswered try are asked for again, as that try may yet arrive. */
function linksToAskFor(id: string, view: boolean): ClubLinks {
  const earlier = knownClub(id)?.pending;
  const editKey = earlier?.editKey ?? randomId();
  if (!view) return { id, editKey };
  return { id: earlier && earlier.id !== id ? earlier.id : randomId(), editKey };
}

/** The browser makes and keeps the new secrets first, so a lost answer locks nobody out. */
export async function renewLinks(club: ClubAccess, view: boolean): Promise<ClubReply<ClubLinks>> {
  const settled = await settleReplacement(club.id);
  // The earlier try may have replaced only the editing link.
  if (settled && view && settled.id === club.id) return renewLinks(settled, view);
  if (settled) return { ok: true, value: settled };
  const links = linksToAskFor(club.id, view);
  amendClub(club.id, { pending: links });
  const reply = await replaceLinks(club, links);
  if (reply.ok) moveClub(club.id, reply.value);
  if (reply.ok && view) dropCopy(club.id);
  return reply;
}

const PLAYERS_REMEMBERED = 40;

export interface OpenedClub {
  readonly access: ClubAccess;
  readonly data: ClubData;
  readonly corrections: readonly Correction[];
  readonly fetchedAt: number;
  /** An editing link was tried, and no longer opens the club for editing. */
  readonly keyRefused: boolean;
}

function openedFrom({ id, editKey }: ClubAccess, { ledger, fetchedAt }: KeptCopy): OpenedClub {
  const canEdit = ledger.canEdit && editKey !== null;
  return {
    access: { id, editKey: canEdit ? editKey : null },
    data: clubDataOf({ ...ledger, canEdit }),
    corrections: correctionsOf(new Roster(ledger.members), ledger.slots),
    fetchedAt,
    keyRefused: editKey !== null && !canEdit,
  };
}

/** The club as this browser last fetched it. */
export async function openCopy(id: string): Promise<OpenedClub | null> {
  const copy = await keptCopy(id);
  return copy && openedFrom({ id, editKey: knownClub(id)?.editKey ?? null }, copy);
}

/** Makes one of this club and the same club under links that another editor has replaced. */
async function absorbOldLinks(id: string, identity: string, name: string): Promise<void> {
  for (const other of knownClubs.get()) {
    if (other.id === id) continue;
    // One that was remembered without its identity is known by its name and its dead link.
    const asked = !other.identity && other.name === name ? await fetchClub(other) : null;
    const isDead = asked?.ok === false && asked.failure === 'no-club';
    if (!isDead && other.identity !== identity) continue;
    absorbClub(id, other);
    dropCopy(other.id);
  }
}

function isReplaced(id: string): boolean {
  return knownClubs.get().some(({ formerIds }) => formerIds?.includes(id));
}

/** The key follows `#`, which browsers send neither to the server nor in a referrer. */
function keyInAddress(): string | null {
  return /^#edit=([\w-]+)/.exec(location.hash)?.[1] ?? null;
}

export function keyAtHand(id: string): string | null {
  return keyInAddress() ?? knownClub(id)?.editKey ?? null;
}

/** Fetches a club with the best key at hand, and remembers it in this browser. */
export async function openClub(id: string): Promise<ClubReply<OpenedClub>> {
  const moved = await settleReplacement(id);
  if (moved && moved.id !== id) location.replace(addressOf(clubPath(moved.id, 'manage')));
  const offered = keyInAddress();
  const remembered = knownClub(id)?.editKey ?? null;
  let editKey = keyAtHand(id);
  // A restore can bring a replaced link back to life.
  const wasReplaced = isReplaced(id);
  const held = (await keptCopy(id))?.ledger ?? null;
  let reply = await fetchLedger({ id, editKey }, held);
  // An outdated link must not cost the browser the good key that it holds.
  if (reply.ok && !reply.value.canEdit && remembered && remembered !== editKey) {
    editKey = remembered;
    reply = await fetchLedger({ id, editKey }, held);
  }
  if (!reply.ok && ['no-club', 'not-here'].includes(reply.failure)) {
    amendClub(id, { gone: true });
    dropCopy(id);
  }
  if (!reply.ok) return reply;

  const copy = { ledger: withNews(held, reply.value), fetchedAt: Date.now() };
  const opened = openedFrom({ id, editKey }, copy);
  const { name, identity } = copy.ledger;
  // The links may have been replaced, here or in another tab, while the answer was on its way.
  const replaced = !wasReplaced && isReplaced(id);
  if (!replaced && (knownClub(id)?.editKey ?? null) === remembered) {
    const isFirstVisit = knownClub(id)?.identity === undefined;
    const members = recentMembers(opened.data).slice(0, PLAYERS_REMEMBERED);
    const players = members.map((member) => member.name);
    rememberClub({ ...opened.access, name, identity, players, members });
    keepCopy(id, copy);
    if (isFirstVisit) await absorbOldLinks(id, identity, name);
  }
  // What is left in the address bar is the link for viewing, and safe to pass on.
  if (offered) history.replaceState(history.state, '', location.pathname + location.search);
  return { ok: true, value: opened };
}
