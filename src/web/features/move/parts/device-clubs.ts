// The clubs that are kept on this device, whole.
import type { Bundle } from '../../../../input/document.ts';
import type { Fate } from '../../../../move/verdict.ts';
import { bundleOf, itemsIn } from '../../../platform/storage/bundles.ts';
import {
  type ClubCopy,
  exportDeviceClubs,
  markSaved,
  type Taken,
  takeDeviceClub,
} from '../../club/data/device-transfer.ts';
import { amendClub, knownClub, rememberClub } from '../../club/data/known-clubs.ts';
import { currentClub } from '../../pad/outbox.ts';
import type { PartVerdict, SavedPart, StorePart } from '../data/part.ts';
import type { Source } from '../data/source.ts';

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

async function take(copy: unknown, source: Source): Promise<PartVerdict[]> {
  const taken = await takeDeviceClub(copy);
  const { name, outcome } = taken;
  const verdict = { thing: 'club', fate: FATES[outcome], name, taken } as const;
  if (!['added', 'had', 'updated'].includes(verdict.fate)) return [verdict];
  const { id, move } = copy as ClubCopy;
  if (knownClub(id) || !move) return [verdict];
  // It has moved to this server. A file that was made here has it among the server's clubs.
  if (source.isThisServer) return [];
  const links = { id: move.id, editKey: move.editKey };
  const known = currentClub(move.id);
  if (known) amendClub(known.id, { editKey: known.editKey ?? links.editKey });
  else rememberClub({ ...links, name, players: [], formerIds: [id] });
  return [verdict];
}

export const deviceClubsPart: StorePart = {
  name: 'device-clubs',
  thing: 'club',
  stores: ['stikk-device-clubs'],
  async save(): Promise<SavedPart> {
    const copies = await exportDeviceClubs();
    const bundles = await Promise.all(copies.map((copy) => bundleOf([copy])));
    const count = copies.filter(({ id }) => knownClub(id)).length;
    return { bundles, count, isWhole: true, onKept: () => void markSaved(copies) };
  },
  async load(bundle: Bundle, source: Source): Promise<PartVerdict[] | null> {
    const copies = await itemsIn(bundle, LARGEST_CLUB_MB);
    const verdicts: PartVerdict[] = [];
    for (const copy of copies ?? []) verdicts.push(...(await take(copy, source)));
    return copies && verdicts;
  },
};
