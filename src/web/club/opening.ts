import { recentPlayers } from '../../club/names.ts';
import type { ClubData } from '../../club/protocol.ts';
import { type ClubAccess, fetchClub, type Reply } from './api.ts';
import { clubPath } from './club.ts';
import { amendClub, knownClub, knownClubs, rememberClub } from './known-clubs.ts';
import { settleReplacement } from './replacing.ts';

const PLAYERS_REMEMBERED = 40;

export interface Opened {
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
export async function openClub(id: string): Promise<Reply<Opened>> {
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
  const players = recentPlayers(data.entries.map(({ result }) => result));
  // The links may have been replaced, here or in another tab, while the answer was on its way.
  const replaced = knownClubs.get().some(({ formerIds }) => formerIds?.includes(id));
  if (!replaced && (knownClub(id)?.editKey ?? null) === remembered) {
    rememberClub({ ...access, name: data.name, players: players.slice(0, PLAYERS_REMEMBERED) });
  }
  // What is left in the address bar is the link for viewing, and safe to pass on.
  if (offered) history.replaceState(history.state, '', location.pathname);
  return { ok: true, value: { access, data, keyRefused: editKey !== null && !data.canEdit } };
}
