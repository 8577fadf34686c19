import { localDay } from '../../../club/day.ts';
import { type Pad, type PadTerms, resultOf, startPad } from '../../../club/pad/pad.ts';
import { PAD_VERSION, readPad } from '../../../club/pad/stored.ts';
import { type LocalStore, localStore, versioned } from '../../platform/local-store.ts';
import { randomId } from '../../platform/request.ts';
import type { KnownClub } from '../club/data/known-clubs.ts';
import { parcels, post } from './outbox.ts';

const SENT_PADS_KEPT = 10;

const FORMAT = versioned(PAD_VERSION, 'value', readPad);

export const pads = localStore('stikk.pad.', FORMAT);
/** For each game, the latest pad as it began. It outlives the pad, to seat the same players. */
export const lastPads = localStore('stikk.last-pad.', FORMAT);

export function latestFirst(store: LocalStore<Pad>): { id: string; pad: Pad }[] {
  const all = [...store.records.get()].flatMap(([id, { value }]) =>
    value ? [{ id, pad: value }] : [],
  );
  return all.sort((a, b) => b.pad.startedAt - a.pad.startedAt);
}

export function drawLots(seats: number): number {
  return Math.floor(Math.random() * seats);
}

export function removePad(id: string): void {
  pads.remove(id);
  parcels.remove(id);
}

/** Returns the new pad's id. */
export function createPad(terms: PadTerms): string {
  const sent = latestFirst(pads).filter(({ id }) => parcels.read(id)?.value?.state === 'sent');
  for (const { id } of sent.slice(SENT_PADS_KEPT)) removePad(id);

  const now = new Date();
  const pad = startPad(terms, localDay(now), now.getTime());
  const id = randomId();
  pads.change(id, () => pad);
  lastPads.change(pad.game, () => pad);
  return id;
}

/** A pad that has been sent off is closed, so that it never differs from what the club got. */
export function changePad(id: string, change: (pad: Pad) => Pad): void {
  pads.change(id, (pad) => (pad && !parcels.read(id) ? change(pad) : undefined));
}

export function sendPad(id: string, club: KnownClub): void {
  const pad = pads.read(id)?.value;
  const result = pad && resultOf(pad);
  if (result) void post(id, club, result);
}
