import type { Pad } from '../../../club/pad/pad.ts';
import { revised } from '../../../club/pad/revision.ts';
import { PAD_VERSION, readPad } from '../../../club/pad/stored.ts';
import { type LocalStore, localStore, versioned } from '../../platform/local-store.ts';
import { parcels } from './parcels.ts';

const FORMAT = versioned(PAD_VERSION, 'value', readPad);

export const pads = localStore('stikk.pad.', FORMAT);
/** For each game, the latest pad without its deals. It outlives the pad, to seat the same players. */
export const lastPads = localStore('stikk.last-pad.', FORMAT);

export function latestFirst(store: LocalStore<Pad>): { id: string; pad: Pad }[] {
  const all = [...store.records.get()].flatMap(([id, { value }]) =>
    value ? [{ id, pad: value }] : [],
  );
  return all.sort((a, b) => b.pad.startedAt - a.pad.startedAt);
}

export function removePad(id: string): void {
  pads.remove(id);
  parcels.remove(id);
}

/** A pad that has been sent off is closed, so that it never differs from what the club got. */
export function changePad(id: string, change: (pad: Pad) => Pad): void {
  pads.change(id, (pad) =>
    pad && !parcels.read(id) ? revised(change(pad), Date.now()) : undefined,
  );
}
