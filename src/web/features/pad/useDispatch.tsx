import { type ReactNode, useRef, useState } from 'react';
import { at } from '../../../cards/at.ts';
import type { Member, Naming } from '../../../club/members.ts';
import type { Pad } from '../../../club/pad/pad.ts';
import { seatedMembers } from '../../../club/pad/roster.ts';
import { orNullAfter } from '../../platform/patience.ts';
import type { KnownClub } from '../club/data/known-clubs.ts';
import { openClub } from '../club/data/links.ts';
import { NewName } from '../club/results/NewName.tsx';
import { sendPad } from './actions.ts';
import { rosterIn } from './line-up.ts';

/** On a bad connection the members as last seen will do. */
const PATIENCE_MS = 4000;

async function membersOf(club: KnownClub): Promise<readonly Member[] | undefined> {
  const reply = await orNullAfter(PATIENCE_MS, openClub(club.id));
  return reply?.ok ? reply.value.data.members : club.members;
}

interface RollCall {
  readonly club: KnownClub;
  readonly members: readonly Member[];
  /** By seat, and undefined for those still to be asked about. */
  readonly seats: readonly (Naming | undefined)[];
}

interface Dispatch {
  /** The club whose members are being fetched. */
  readonly reading: KnownClub | null;
  /** The dialog about a name that is new to the club. */
  readonly question: ReactNode;
  send(club: KnownClub): Promise<void>;
}

/** Finds out who the players are in a club, asking where it must, and then sends the match. */
export function useDispatch(id: string, pad: Pad): Dispatch {
  const [reading, setReading] = useState<KnownClub | null>(null);
  const [call, setCall] = useState<RollCall | null>(null);
  // The names may be mended while the club is fetched.
  const latest = useRef(pad);
  latest.current = pad;

  function proceed(next: RollCall): void {
    const known = next.seats.filter((seat) => seat !== undefined);
    const isComplete = known.length === next.seats.length;
    setCall(isComplete ? null : next);
    if (isComplete) sendPad(id, next.club, known);
  }

  async function send(club: KnownClub): Promise<void> {
    setReading(club);
    const members = await membersOf(club);
    setReading(null);
    // Where there is nobody to mistake a name for, there is nothing to ask.
    if (!members?.length) return sendPad(id, club);
    proceed({ club, members, seats: seatedMembers(rosterIn(club, latest.current), members) });
  }

  function ask({ club, members, seats }: RollCall): ReactNode {
    const seat = seats.indexOf(undefined);
    const name = at(pad.players, seat);
    const answer = (member: Naming | null): void =>
      proceed({ club, members, seats: seats.with(seat, member ?? { name, id: null }) });
    return (
      <NewName
        key={seat}
        name={name}
        members={members.filter((member) => !seats.some((each) => each?.id === member.id))}
        onAnswer={answer}
        onClose={() => setCall(null)}
      />
    );
  }

  return { reading, question: call && ask(call), send };
}
