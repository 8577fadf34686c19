// Which of a club's members sit at a pad.
import type { Day } from '../day.ts';
import { type Member, memberNamed } from '../members.ts';

/** By seat. Null where the name was no member's, or the members were not known. */
export type MemberIds = readonly (number | null)[];

/** The seats as they were written down, on that day. */
export interface PadRoster {
  readonly players: readonly string[];
  readonly ids: MemberIds;
  readonly date: Day;
}

export function memberIdsOf(players: readonly string[], members: readonly Member[]): MemberIds {
  return players.map((name) => memberNamed(members, name)?.id ?? null);
}

/** The first to give up the name, of those who still had it at some time that `counts`. */
function bearerOf(
  members: readonly Member[],
  name: string,
  counts: (until: Day) => boolean,
): Member | undefined {
  const spells = members.flatMap((member) =>
    member.former
      .filter((former) => counts(former.until) && memberNamed([former], name))
      .map(({ until }) => ({ member, until })),
  );
  return spells.sort((a, b) => a.until.localeCompare(b.until))[0]?.member;
}

/** A phone that has not heard of a renaming points at one who had already passed the name on. */
function isInDoubt(member: Member, name: string, date: Day, members: readonly Member[]): boolean {
  const bearer = memberNamed(members, name);
  const hadGivenItUp = bearerOf([member], name, (until) => until < date) !== undefined;
  return hadGivenItUp && bearer !== undefined && bearer !== member;
}

/** The member at each seat, where there is no doubt of it. Nobody gets two seats. */
export function seatedMembers(
  roster: PadRoster,
  members: readonly Member[],
): (Member | undefined)[] {
  const { players, ids, date } = roster;
  const byId = players.map((_, seat) => members.find(({ id }) => id === ids[seat]));
  const taken = new Set(byId);
  return players.map((name, seat) => {
    const pointedAt = byId[seat];
    if (pointedAt) return isInDoubt(pointedAt, name, date, members) ? undefined : pointedAt;
    const member = bearerOf(members, name, (until) => until > date) ?? memberNamed(members, name);
    if (taken.has(member)) return undefined;
    taken.add(member);
    return member;
  });
}

/**
 * What the players are called today. A name that was given up on the pad's own day may have been
 * a newcomer's, but is followed too, as the players see these names before they start.
 */
export function namesToday(roster: PadRoster, members: readonly Member[]): string[] {
  const seated = seatedMembers(roster, members);
  const unseated = members.filter((member) => !seated.includes(member));
  return roster.players.map((name, seat) => {
    const member = seated[seat] ?? bearerOf(unseated, name, (until) => until === roster.date);
    return member?.name ?? name;
  });
}
