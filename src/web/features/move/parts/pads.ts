// Score pads, each with its result if that has been sent off.
import * as z from 'zod/mini';
import type { Pad } from '../../../../club/pad/pad.ts';
import { MOMENT } from '../../../../history/check.ts';
import type { Fate } from '../../../../move/verdict.ts';
import { currentClub } from '../../pad/outbox.ts';
import { lastPads, latestFirst, pads } from '../../pad/pads.ts';
import { type Parcel, parcels } from '../../pad/parcels.ts';
import {
  isReadable,
  onceStored,
  type PartVerdict,
  pagePart,
  type StorePart,
} from '../data/part.ts';
import { CODE } from '../data/shapes.ts';
import { keepTrail, trailInFile } from '../data/trails.ts';
import { allIds, contentOf, copyHere, keyOf, mergePad } from './pad-merging.ts';

/** What the outbox and the screens go by. */
const PARCEL = z.object({
  club: CODE,
  postedAt: z.number(),
  result: z.object({ date: z.string() }),
});

/** The club checks the result. Its question about a like match is asked anew, and not carried. */
function readParcel(record: unknown): Parcel | 'newer' | 'damaged' {
  const { value, problem } = parcels.format.read(record);
  if (problem) return problem;
  if (!PARCEL.safeParse(value).success) return 'damaged';
  const { twin: _twin, ...parcel } = value;
  if (parcel.failure !== 'maybe-same') return parcel;
  return { ...parcel, state: 'waiting', failure: null };
}

const ITEM = z.object({
  id: CODE,
  pad: z.optional(z.unknown()),
  parcel: z.optional(z.unknown()),
  trail: z.optional(z.unknown()),
});

function readPad(record: unknown): Pad | 'newer' | 'damaged' {
  const { value, problem } = pads.format.read(record);
  if (problem) return problem;
  // The first screen must be able to show the day.
  return MOMENT.safeParse(value.startedAt).success ? value : 'damaged';
}

function takePad(item: z.infer<typeof ITEM>, parcel: Parcel | undefined): Fate {
  const pad = readPad(item.pad);
  if (typeof pad === 'string') return pad;
  return mergePad({ id: item.id, pad, parcel, trail: trailInFile(item.trail, contentOf(pad)) });
}

function resultVerdicts(id: string, fate: Fate): PartVerdict[] {
  const parcel = parcels.read(id)?.value;
  if (!parcel || parcel.state === 'sent') return [];
  const canArrive = currentClub(parcel.club) !== undefined;
  return [{ thing: 'result', fate: onceStored(parcels, id, canArrive ? fate : 'stranded') }];
}

function take(input: unknown): PartVerdict[] {
  const item = ITEM.safeParse(input).data;
  if (!item) return [{ thing: 'pad', fate: 'damaged' }];
  if (item.parcel === undefined) return [{ thing: 'pad', fate: takePad(item, undefined) }];
  const { id } = item;
  const parcel = readParcel(item.parcel);
  if (typeof parcel === 'string') return [{ thing: 'pad', fate: parcel }];
  const fate = parcels.read(id) ? 'had' : 'added';
  if (item.pad !== undefined) {
    return [{ thing: 'pad', fate: takePad(item, parcel) }, ...resultVerdicts(id, fate)];
  }
  // Its pad could not be read where the file was made.
  if (!pads.read(id)) parcels.change(id, (here) => here ?? parcel);
  return resultVerdicts(id, fate);
}

function itemOf(id: string): object[] {
  const here = copyHere(id);
  const parcel = parcels.read(id)?.value;
  if (!here && !parcel) return [];
  const pad = here && { pad: pads.format.write(here.pad), trail: keepTrail(keyOf(id), here.trail) };
  return [{ id, ...pad, parcel: parcel && parcels.format.write(parcel) }];
}

export const padsPart: StorePart = pagePart({
  name: 'pads',
  thing: 'pad',
  stores: ['stikk.pad.', 'stikk.outbox.'],
  items: () => allIds().flatMap(itemOf),
  isWhole: () => isReadable(pads) && isReadable(parcels),
  take,
});

function takeLineUp(item: unknown): PartVerdict[] {
  const given = readPad(Object(item).record);
  if (typeof given === 'string') return [];
  lastPads.change(given.game, (here) => (here && here.startedAt >= given.startedAt ? here : given));
  return [];
}

/** Who sat where last time, for the next pad to begin with. */
export const lineUpsPart: StorePart = pagePart({
  name: 'line-ups',
  thing: null,
  stores: ['stikk.last-pad.'],
  items: () =>
    latestFirst(lastPads).map(({ id, pad }) => ({ id, record: lastPads.format.write(pad) })),
  take: takeLineUp,
});
