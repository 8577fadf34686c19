import type { Member } from '../../../../club/members.ts';
import type { ClubLinks } from '../../../../club/protocol.ts';
import { hasServer } from '../../../platform/addresses.ts';
import { askForLastingStorage } from '../../../platform/lasting.ts';
import { localList } from '../../../platform/local-store.ts';
import { type ClubAccess, isOnDevice } from './access.ts';

export interface KnownClub extends ClubAccess {
  readonly name: string;
  /** Latest to play first, for the score pad to offer while offline. */
  readonly players: readonly string[];
  /** In the same order. Absent until the club has been opened by this version. */
  readonly members?: readonly Member[];
  /** The same under any links. Absent as `members` is. */
  readonly identity?: string;
  /** Ids that have been replaced, which a waiting result may still name. */
  readonly formerIds?: readonly string[];
  /** New links that were asked for, without an answer yet. */
  readonly pending?: ClubLinks;
  /** The server knew no such club when it was last asked. */
  readonly gone?: boolean;
  /** Of a club on this device: it has changes that no saved copy holds. */
  readonly needsCopy?: boolean;
  /** The origin of the server that it has moved to. Pads still reach it through this device. */
  readonly movedTo?: string;
}

/** The clubs on this device, and those whose links this browser has opened, latest first. */
export const knownClubs = localList<KnownClub>('clubs', 1);

export function knownClub(id: string): KnownClub | undefined {
  return knownClubs.get().find((club) => club.id === id);
}

function others(id: string): KnownClub[] {
  return knownClubs.get().filter((club) => club.id !== id);
}

export function rememberClub(club: KnownClub): void {
  if (club.editKey && club.editKey !== knownClub(club.id)?.editKey) askForLastingStorage();
  knownClubs.store([{ ...knownClub(club.id), gone: false, ...club }, ...others(club.id)]);
}

export function amendClub(id: string, change: Partial<KnownClub>): void {
  knownClubs.store(
    knownClubs.get().map((club) => (club.id === id ? { ...club, ...change } : club)),
  );
}

export function isEditable({ id, editKey, gone }: KnownClub): boolean {
  return editKey !== null && !gone && (isOnDevice(id) || hasServer());
}

export function forgetClub(id: string): void {
  knownClubs.store(others(id));
}

/** Keeps a club under its new links. */
export function moveClub(id: string, links: ClubLinks): void {
  const { name = '', players = [], members, identity, formerIds = [] } = knownClub(id) ?? {};
  const moved = links.id === id ? formerIds : [...formerIds, id];
  const club = { ...links, name, players, members, identity, formerIds: moved };
  knownClubs.store([club, ...others(id)]);
}

/** `old` is the same club, under links that no longer work. */
export function absorbClub(id: string, old: KnownClub): void {
  const formerIds = [...(knownClub(id)?.formerIds ?? []), ...(old.formerIds ?? []), old.id];
  forgetClub(old.id);
  amendClub(id, { formerIds: formerIds.filter((each) => each !== id) });
}

/** A club on the device needs no key, but one that has none counts as only to be viewed. */
const DEVICE_KEY = 'device';

interface Moved extends ClubLinks {
  readonly server: string;
  /** The server has all that the device has. */
  readonly isWhole: boolean;
}

/** Makes the list say of a club on this device what its storage says. */
export function listDeviceClub(
  club: Pick<KnownClub, 'id' | 'name' | 'needsCopy'>,
  moved: Moved | null,
): void {
  const known = knownClub(club.id);
  if (moved?.isWhole && moved.server === location.origin && hasServer()) {
    // It is now a club like any other on this server, and pads follow it by its former id.
    if (known && knownClub(moved.id)) absorbClub(moved.id, known);
    else if (known) moveClub(club.id, { id: moved.id, editKey: moved.editKey });
    return;
  }
  const facts = { editKey: DEVICE_KEY, identity: club.id, gone: false, movedTo: moved?.server };
  const listed = { ...(known ?? { players: [] }), ...club, ...facts };
  if (!known) knownClubs.store([...knownClubs.get(), listed]);
  else if (JSON.stringify(listed) !== JSON.stringify(known)) amendClub(club.id, listed);
}
