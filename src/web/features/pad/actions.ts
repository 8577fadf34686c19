// Starting, mending and sending a pad. Apart from the store, which the first screen loads.
import { secureRandom } from '../../../cards/random.ts';
import { localDay } from '../../../club/day.ts';
import type { Naming } from '../../../club/members.ts';
import { startPad } from '../../../club/pad/editing.ts';
import { mendSeats, type Place } from '../../../club/pad/mending.ts';
import { type Pad, type PadTerms, resultOf } from '../../../club/pad/pad.ts';
import { revised } from '../../../club/pad/revision.ts';
import type { Seat } from '../../../engine/seats.ts';
import { randomId } from '../../platform/request.ts';
import type { KnownClub } from '../club/data/known-clubs.ts';
import { withMemberIds } from './line-up.ts';
import { answersTo, canPost, post } from './outbox.ts';
import { changePad, lastPads, latestFirst, pads, removePad } from './pads.ts';
import { parcels } from './parcels.ts';

const SENT_PADS_KEPT = 10;

export function drawLots(seats: number): number {
  return secureRandom(crypto).below(seats);
}

/** Returns the new pad's id. */
export function createPad(terms: PadTerms): string {
  const sent = latestFirst(pads).filter(({ id }) => parcels.read(id)?.value?.state === 'sent');
  for (const { id } of sent.slice(SENT_PADS_KEPT)) removePad(id);

  const now = new Date();
  const pad = startPad(withMemberIds(terms), localDay(now), now.getTime());
  const id = randomId();
  pads.change(id, () => revised(pad, now.getTime()));
  lastPads.change(pad.game, () => pad);
  return id;
}

/** The next pad seats the players as this one has them now, unless a later one has begun. */
function keepLineUp(id: string): void {
  const pad = pads.read(id)?.value;
  if (!pad) return;
  lastPads.change(pad.game, (last) =>
    last?.startedAt === pad.startedAt ? startPad(pad, pad.date, pad.startedAt) : undefined,
  );
}

export function mendPad(id: string, places: readonly Place[], dealer: Seat): void {
  changePad(id, (pad) => withMemberIds(mendSeats(pad, places, dealer)));
  keepLineUp(id);
}

function withSeats(pad: Pad, club: KnownClub, seats: readonly Naming[]): Pad {
  const others = Object.entries(pad.memberIds).filter(([id]) => !answersTo(club, id));
  const memberIds = Object.fromEntries([...others, [club.id, seats.map(({ id }) => id)]]);
  return { ...pad, players: seats.map(({ name }) => name), memberIds };
}

/** `seats` says who each player is in that club. Without it, the club goes by the names. */
export function sendPad(id: string, club: KnownClub, seats?: readonly Naming[]): void {
  if (!canPost(parcels.read(id)?.value)) return;
  if (seats) pads.change(id, (pad) => pad && revised(withSeats(pad, club, seats), Date.now()));
  keepLineUp(id);
  const pad = pads.read(id)?.value;
  const result = pad && resultOf(pad);
  const members = seats?.map((seat) => ({ name: seat.name, id: seat.id }));
  if (result) void post(id, club, result, members);
}
