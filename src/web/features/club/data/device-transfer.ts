// The clubs on this device as plain JSON, for a saved copy, and back again.

import { sumOf } from '../../../../cards/sum.ts';
import '../../../../input/no-eval.ts';
import * as z from 'zod';
import { localDay } from '../../../../club/day.ts';
import { checked } from '../../../../club/ledger/checked.ts';
import { entriesNewTo, isBehind, joinApart } from '../../../../club/ledger/join.ts';
import { type ClubLog, LOG_VERSION } from '../../../../club/ledger/log.ts';
import { readLog, type WholeClub } from '../../../../club/ledger/read-log.ts';
import { LIMITS } from '../../../../club/result.ts';
import { askForLastingStorage } from '../../../platform/lasting.ts';
import { type ClubFailure, DEVICE_PREFIX } from './access.ts';
import { serverIn } from './device-move.ts';
import {
  type Amendment,
  amendStored,
  clubRecords,
  DeviceError,
  type HeldClub,
  hasMoved,
  type Move,
  readWhole,
  replyOf,
  storeNew,
} from './device-store.ts';

export interface ClubCopy extends ClubLog {
  readonly id: string;
  readonly seed?: string | undefined;
  readonly move: Move | null;
}

/** Rejects if storage refuses. */
export async function exportDeviceClubs(): Promise<ClubCopy[]> {
  const copies: ClubCopy[] = [];
  for (const { id } of await clubRecords()) {
    const { record, log } = await readWhole(id);
    copies.push({ id, seed: record.seed, move: record.move, ...log });
  }
  return copies;
}

/** If this cannot be stored, the keeper is only reminded once too often. */
export async function markSaved(copies: readonly ClubCopy[]): Promise<void> {
  for (const { id, entries } of copies) {
    const revision = sumOf(entries, ({ changes }) => changes.length);
    const marking = amendStored(id, async ({ record }) => {
      return [revision > record.saved ? { saved: revision } : null, undefined];
    });
    await marking.catch(() => {});
  }
}

const FAILURES = ['too-large', 'device-full', 'device-refused'] as const;

export interface Taken {
  readonly name: string;
  /** After `longer` the club is as the copy has it; after `joined` it has results from both. */
  readonly outcome:
    | 'new'
    | 'known'
    | 'longer'
    | 'joined'
    | 'damaged'
    | 'newer'
    | (typeof FAILURES)[number];
  /** How many a join added or corrected, and else how many the club has. */
  readonly results: number;
}

const secret = z.string().regex(/^[\w-]{32,64}$/);
const copySchema = z.object({
  id: z.templateLiteral([DEVICE_PREFIX, secret]),
  seed: secret.optional(),
  move: z
    .object({
      server: z.string().refine((server) => serverIn(server)?.origin === server),
      id: secret,
      editKey: secret,
      sent: z.int().min(0).nullable(),
    })
    .nullable(),
});

/** A move that has been made counts before one that has only been begun, and ours before theirs. */
function moveAfter({ record }: HeldClub, theirs: Move | null, isSame: boolean): Move | null {
  if (hasMoved(record) || !theirs) return record.move;
  if (theirs.sent === null) return record.move ?? theirs;
  // What only this device has is still to be sent.
  return isSame ? theirs : { ...theirs, sent: 0 };
}

async function planMerge(
  club: HeldClub,
  theirs: WholeClub,
  theirMove: Move | null,
): Promise<readonly [Amendment, Taken]> {
  const now = new Date();
  const draft = club.ledger.draft(now.toISOString());
  const ours = { store: draft, receipts: club.ledger.receipts };
  const entries = entriesNewTo(ours, theirs);
  const isSame = await isBehind(ours, theirs);
  const move = moveAfter(club, theirMove, isSame);
  if (isSame) {
    const ledger = club.ledger.after(entries);
    const { name, revision, results } = ledger.head;
    const outcome = revision > club.record.revision ? 'longer' : 'known';
    return [
      { entries, ledger, move, saved: revision },
      { name, outcome, results },
    ];
  }
  const { name, results } = draft.head;
  if (entries.length === 0) return [{ move }, { name, outcome: 'known', results }];
  const joined = await joinApart(ours, theirs, localDay(now));
  const amendment = { entries: draft.drafted, ledger: draft, move };
  return [amendment, { name, outcome: 'joined', results: joined }];
}

async function take(given: unknown): Promise<Taken> {
  const { id, seed, move } = checked(copySchema, given);
  const theirs = await readLog(given);
  const { log, ledger } = theirs;
  const { name, revision, results } = ledger.head;
  if ((move?.sent ?? 0) > revision) throw new DeviceError('bad-request');
  const content = { entries: log.entries, ledger, seed, move, saved: revision };
  const isNew = await storeNew(id, log.name, content);
  askForLastingStorage();
  if (isNew) return { name, outcome: 'new', results };
  return amendStored(id, (club) => planMerge(club, theirs, move));
}

function outcomeOf(failure: ClubFailure): Taken['outcome'] {
  return FAILURES.find((each) => each === failure) ?? 'damaged';
}

/** Takes in one club of a copy, which may hold anything: all of the club, or nothing. */
export async function takeDeviceClub(given: unknown): Promise<Taken> {
  const { version, name: said } = Object(given);
  const name = typeof said === 'string' ? said.slice(0, LIMITS.nameLength) : '?';
  if (version > LOG_VERSION) return { name, outcome: 'newer', results: 0 };
  const reply = await replyOf(() => take(given));
  return reply.ok ? reply.value : { name, outcome: outcomeOf(reply.failure), results: 0 };
}
