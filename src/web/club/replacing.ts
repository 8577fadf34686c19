import type { ClubLinks } from '../../club/protocol.ts';
import { randomId } from '../ui/random-id.ts';
import { type ClubAccess, fetchClub, type Reply, replaceLinks } from './api.ts';
import { amendClub, knownClub, moveClub } from './known-clubs.ts';

/** The club's new links, if a replacement whose answer was lost turns out to have taken effect. */
export async function settleReplacement(id: string): Promise<ClubLinks | null> {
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
export async function renewLinks(club: ClubAccess, view: boolean): Promise<Reply<ClubLinks>> {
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
