// How a pad from a file joins those in this browser.
import type { Pad } from '../../../../club/pad/pad.ts';
import { beginsWith, stemOf, twinId } from '../../../../history/twins.ts';
import type { Fate } from '../../../../move/verdict.ts';
import { pads, removePad } from '../../pad/pads.ts';
import { type Parcel, parcels } from '../../pad/parcels.ts';
import { onceStored } from '../data/part.ts';
import { keepTrail, type StateTrail, trailHere } from '../data/trails.ts';

interface PadCopy {
  readonly id: string;
  readonly pad: Pad;
  /** A pad that has one is closed, and its id is that of the request to the club. */
  readonly parcel: Parcel | undefined;
  readonly trail: StateTrail;
}

export const keyOf = (id: string): string => `pad.${id}`;

function termsOf({ game, rules, players, firstDealer, date }: Pad): unknown[] {
  return [game, rules, players, firstDealer, date];
}

export function contentOf(pad: Pad): unknown[] {
  return [termsOf(pad), pad.deals, pad.stopped, pad.next];
}

export function allIds(): string[] {
  return [...new Set([...pads.records.get().keys(), ...parcels.records.get().keys()])];
}

export function copyHere(id: string): PadCopy | undefined {
  const pad = pads.read(id)?.value;
  const parcel = parcels.read(id)?.value;
  return pad && { id, pad, parcel, trail: trailHere(keyOf(id), contentOf(pad)) };
}

function hasDealsOf(whole: Pad, part: Pad): boolean {
  return beginsWith([termsOf(whole), ...whole.deals], [termsOf(part), ...part.deals]);
}

/** Whether `whole` is `part`, or what has become of it. */
function isLater(whole: PadCopy, part: PadCopy): boolean {
  return beginsWith(whole.trail, part.trail) && (!part.parcel || !!whole.parcel);
}

/** Where both have been changed, one may still have all the deals of the other. */
function hasAllOf({ pad, parcel }: PadCopy, part: PadCopy): boolean {
  if (!hasDealsOf(pad, part.pad)) return false;
  if (pad.deals.length > part.pad.deals.length) return !part.parcel;
  return part.parcel ? !!parcel : pad.stopped || !part.pad.stopped;
}

function store({ id, pad, parcel, trail }: PadCopy, fate: Fate): Fate {
  // The result goes first: without it, a load that is cut off would leave a sent pad open.
  if (parcel) parcels.change(id, () => parcel);
  pads.change(id, () => pad);
  keepTrail(keyOf(id), trail);
  return storedAs(id, fate);
}

function storedAs(id: string, fate: Fate): Fate {
  return onceStored(pads, id, onceStored(parcels, id, fate));
}

function asTwin(copy: PadCopy): PadCopy {
  return { ...copy, id: twinId(copy.id, contentOf(copy.pad), allIds()) };
}

/** Under another id, a result on its way could reach the club twice. The players must decide. */
function withoutClashingResult(given: PadCopy): PadCopy {
  if (!pads.read(given.id) || given.parcel?.state === 'sent') return given;
  const holder = copyHere(given.id);
  const fits = holder && (!holder.parcel || isLater(holder, given) || hasAllOf(holder, given));
  return fits ? given : { ...given, parcel: undefined };
}

/** Stores the copy under its own id, if that is free or a pad without a result can give it up. */
function admit(given: PadCopy, fate: Fate): Fate {
  if (!pads.read(given.id)) {
    return store({ ...given, parcel: parcels.read(given.id)?.value ?? given.parcel }, fate);
  }
  const holder = copyHere(given.id);
  if (!given.parcel || !holder || holder.parcel) return store(asTwin(given), 'both');
  const moved = store(asTwin(holder), 'both');
  return moved === 'both' ? store(given, 'both') : moved;
}

function replace(here: PadCopy, given: PadCopy): Fate {
  if (!given.parcel || given.id === here.id) return store({ ...given, id: here.id }, 'updated');
  const fate = admit(given, 'updated');
  if (fate !== 'not-stored') removePad(here.id);
  return fate;
}

/** The other browser may have heard that the result arrived. */
function keep(here: PadCopy, given: PadCopy): Fate {
  const isNews = given.parcel?.state === 'sent' && here.parcel?.state !== 'sent';
  const isSameClub = here.parcel?.state === 'refused' || here.parcel?.club === given.parcel?.club;
  if (!isNews || !isSameClub) return storedAs(here.id, 'had');
  return store({ ...here, parcel: given.parcel }, 'updated');
}

export function mergePad(inFile: PadCopy): Fate {
  const given = withoutClashingResult(inFile);
  const ids = allIds().filter((id) => stemOf(id) === stemOf(given.id));
  const copies = ids.flatMap((id) => copyHere(id) ?? []);
  // What is here already under one test must not be added anew under the other.
  const isHeld = copies.some((here) => hasAllOf(here, given));
  for (const holds of [isLater, hasAllOf]) {
    const ahead = copies.find((here) => holds(here, given));
    if (ahead) return keep(ahead, given);
    const behind = copies.find((here) => !here.parcel && holds(given, here));
    if (behind && (!isHeld || hasAllOf(behind, given))) return replace(behind, given);
  }
  return admit(given, 'added');
}
