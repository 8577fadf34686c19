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
