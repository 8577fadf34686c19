import { localDay } from '../../club/day.ts';
import { type Pad, startPad, type Terms } from '../../club/pad/pad.ts';
import { resultOf } from '../../club/pad/standing.ts';
import { readPad } from '../../club/pad/stored.ts';
import type { KnownClub } from '../club/known-clubs.ts';
import { randomId } from '../ui/random-id.ts';
import { type Drawer, openDrawer } from './drawer.ts';
import { parcels, post } from './outbox.ts';

const SENT_PADS_KEPT = 10;

export const pads = openDrawer('stikk.pad.', readPad);
/** For each game, the latest pad as it began. It outlives the pad, to seat the same players. */
export const lastPads = openDrawer('stikk.last-pad.', readPad);

export function latestFirst(drawer: Drawer<Pad>): { id: string; pad: Pad }[] {
  const all = [...drawer.records.get()].flatMap(([id, { value }]) =>
    value ? [{ id, pad: value }] : [],
  );
  return all.sort((a, b) => b.pad.startedAt - a.pad.startedAt);
}

export function padPath(id: string): string {
  return `/pad/${encodeURIComponent(id)}`;
}

export function drawLots(seats: number): number {
  return Math.floor(Math.random() * seats);
}

export function removePad(id: string): void {
  pads.remove(id);
  parcels.remove(id);
}

/** Returns the new pad's id. */
export function createPad(terms: Terms): string {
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
