// The clubs that are kept on this device, whole.
import type { Bundle } from '../../../../input/document.ts';
import type { Fate } from '../../../../move/verdict.ts';
import { bundleOf, itemsIn } from '../../../platform/storage/bundles.ts';
import {
  exportDeviceClubs,
  markSaved,
  type Taken,
  takeDeviceClub,
} from '../../club/data/device-transfer.ts';
import type { Part, PartVerdict, SavedPart } from '../data/part.ts';

const LARGEST_CLUB_MB = 250;

const FATES: Record<Taken['outcome'], Fate> = {
  new: 'added',
  known: 'had',
  longer: 'updated',
  joined: 'updated',
  damaged: 'damaged',
  newer: 'newer',
  'too-large': 'not-stored',
  'device-full': 'not-stored',
  'device-refused': 'not-stored',
};

export const deviceClubsPart: Part = {
  name: 'device-clubs',
  thing: 'club',
  stores: ['stikk-device-clubs'],
  async save(): Promise<SavedPart> {
    const copies = await exportDeviceClubs();
    const bundles = await Promise.all(copies.map((copy) => bundleOf([copy])));
    return { bundles, isWhole: true, onKept: () => void markSaved(copies) };
  },
  async load(bundle: Bundle): Promise<PartVerdict[] | null> {
    const copies = await itemsIn(bundle, LARGEST_CLUB_MB);
    const verdicts: PartVerdict[] = [];
    for (const copy of copies ?? []) {
      const taken = await takeDeviceClub(copy);
      verdicts.push({ thing: 'club', fate: FATES[taken.outcome], name: taken.name, taken });
    }
    return copies && verdicts;
  },
};
