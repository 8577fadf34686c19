// Ties a pad's seats to the members of the clubs that this browser knows.
import type { Pad, PadTerms } from '../../../club/pad/pad.ts';
import { memberIdsOf, namesToday, type PadRoster } from '../../../club/pad/roster.ts';
import { type KnownClub, knownClubs } from '../club/data/known-clubs.ts';
import { answersTo, currentClub } from './outbox.ts';

function idsIn(club: KnownClub, { memberIds }: PadTerms): PadRoster['ids'] {
  return Object.entries(memberIds).find(([id]) => answersTo(club, id))?.[1] ?? [];
}

export function rosterIn(club: KnownClub, pad: Pad): PadRoster {
  return { players: pad.players, ids: idsIn(club, pad), date: pad.date };
}

/** Gives each seat that lacks one the id of the member with its name, in every known club. */
export function withMemberIds<Terms extends PadTerms>(terms: Terms): Terms {
  const byClub = knownClubs.get().flatMap((club) => {
    const kept = idsIn(club, terms);
    const found = memberIdsOf(terms.players, club.members ?? []);
    const ids = found.map((id, seat) => kept[seat] ?? (kept.includes(id) ? null : id));
    return ids.some((id) => id !== null) ? [[club.id, ids]] : [];
  });
  return { ...terms, memberIds: Object.fromEntries(byClub) };
}

function likeliestClub(pad: Pad): KnownClub | undefined {
  const seated = (club: KnownClub): number => idsIn(club, pad).filter((id) => id !== null).length;
  const [best] = knownClubs.get().toSorted((a, b) => seated(b) - seated(a));
  return best;
}

/** An earlier pad's players, by the names that they have now in that club, or else in their own. */
export function lineUpOf(pad: Pad, clubId: string | null = null): readonly string[] {
  const id = clubId ?? pad.club;
  const club = id === null ? likeliestClub(pad) : currentClub(id);
  return club?.members ? namesToday(rosterIn(club, pad), club.members) : pad.players;
}
