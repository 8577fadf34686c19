import { recentMembers } from '../../../../club/members.ts';
import type { ClubData, ClubLinks } from '../../../../club/protocol.ts';
import { clubPath } from '../../../platform/addresses.ts';
import { randomId } from '../../../platform/request.ts';
import { type ClubAccess, type ClubReply, fetchClub, replaceLinks } from './api.ts';
import { amendClub, knownClub, knownClubs, moveClub, rememberClub } from './known-clubs.ts';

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
  return reply;
}

const PLAYERS_REMEMBERED = 40;

export interface OpenedClub {
  readonly access: ClubAccess;
  readonly data: ClubData;
  /** An editing link was tried, and no longer opens the club for editing. */
  readonly keyRefused: boolean;
}

/** The key follows `#`, which browsers send neither to the server nor in a referrer. */
function keyInAddress(): string | null {
  return /^#edit=([\w-]+)/.exec(location.hash)?.[1] ?? null;
}

/** Fetches a club with the best key at hand, and remembers it in this browser. */
export async function openClub(id: string): Promise<ClubReply<OpenedClub>> {
  const moved = await settleReplacement(id);
  if (moved && moved.id !== id) location.replace(clubPath(moved.id, 'manage'));
  const offered = keyInAddress();
  const remembered = knownClub(id)?.editKey ?? null;
  let editKey = offered ?? remembered;
  let reply = await fetchClub({ id, editKey });
  // An outdated link must not cost the browser the good key that it holds.
  if (reply.ok && !reply.value.canEdit && remembered && remembered !== editKey) {
    editKey = remembered;
    reply = await fetchClub({ id, editKey });
  }
  if (!reply.ok && reply.failure === 'no-club') amendClub(id, { gone: true });
  if (!reply.ok) return reply;

  const data = reply.value;
  const access = { id, editKey: data.canEdit ? editKey : null };
  const members = recentMembers(data).slice(0, PLAYERS_REMEMBERED);
  // The links may have been replaced, here or in another tab, while the answer was on its way.
  const replaced = knownClubs.get().some(({ formerIds }) => formerIds?.includes(id));
  if (!replaced && (knownClub(id)?.editKey ?? null) === remembered) {
    rememberClub({ ...access, name: data.name, players: members.map(({ name }) => name), members });
  }
  // What is left in the address bar is the link for viewing, and safe to pass on.
  if (offered) history.replaceState(history.state, '', location.pathname);
  return { ok: true, value: { access, data, keyRefused: editKey !== null && !data.canEdit } };
}
