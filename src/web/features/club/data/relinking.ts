import type { ClubLinks } from '../../../../club/protocol.ts';
import { amendClub, forgetClub, type KnownClub, knownClub, knownClubs } from './known-clubs.ts';

/** Keeps a club under its new links. */
export function moveClub(id: string, links: ClubLinks): void {
  const { name = '', players = [], members, identity, formerIds = [] } = knownClub(id) ?? {};
  const moved = links.id === id ? formerIds : [...formerIds, id];
  const club = { ...links, name, players, members, identity, formerIds: moved };
  knownClubs.store([club, ...knownClubs.get().filter((other) => other.id !== id)]);
}

/** `old` is the same club, under links that no longer work. */
export function absorbClub(id: string, old: KnownClub): void {
  const formerIds = [...(knownClub(id)?.formerIds ?? []), ...(old.formerIds ?? []), old.id];
  forgetClub(old.id);
  amendClub(id, { formerIds: formerIds.filter((each) => each !== id) });
}
