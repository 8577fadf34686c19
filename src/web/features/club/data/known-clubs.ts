import type { Member } from '../../../../club/members.ts';
import type { ClubLinks } from '../../../../club/protocol.ts';
import { localList } from '../../../platform/local-store.ts';
import type { ClubAccess } from './api.ts';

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
}

/** The clubs whose links this browser has opened, latest first. */
export const knownClubs = localList<KnownClub>('clubs', 1);

export function knownClub(id: string): KnownClub | undefined {
  return knownClubs.get().find((club) => club.id === id);
}

function others(id: string): KnownClub[] {
  return knownClubs.get().filter((club) => club.id !== id);
}

/** Browsers may clear storage that is not marked so. They may say no, and plain HTTP cannot ask. */
function askForLastingStorage(): void {
  navigator.storage?.persist?.().catch(() => {});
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

export function isEditable({ editKey, gone }: KnownClub): boolean {
  return editKey !== null && !gone;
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
