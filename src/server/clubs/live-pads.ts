// The latest that each of a club's score pads has reported.

import * as z from 'zod';
import { ClubError } from '../../club/ledger/ledger.ts';
import {
  type FollowedPad,
  LIVE_PAD_VERSION,
  type ListedPad,
  type LivePad,
  livePadOf,
  type PadReceipt,
  type PadReport,
  type PadSummary,
  readLivePad,
  summaryOf,
} from '../../club/pad/live.ts';
import { LIMITS } from '../../club/result.ts';
import { nameSchema } from '../../club/schema.ts';
import { PAD_KEPT_MS, PAD_LISTED_MS, PADS_OF_A_CLUB } from '../common/limits.ts';
import { safeId } from '../common/secrets.ts';
import type { ClubRow, Queries } from '../db/engine.ts';
import { checked } from '../http/body.ts';
import { noRoom } from '../storage/room.ts';
import type { Amended } from './amending.ts';

const HIGHEST_REVISION = 2 ** 31 - 1;

/** A row's `pad`. A deleted pad keeps its row, so that a late report does not bring it back. */
interface Stored {
  readonly version: number;
  readonly pad: LivePad | null;
  /** Worked out once, as the club's page asks often. */
  readonly summary: PadSummary | null;
}

const word = z.string().max(40);
const dealSchema = z.object({
  counts: z.array(z.int().nullable()).max(LIMITS.players),
  marks: z.record(word, z.union([z.int(), word, z.null()])),
  out: z.int().min(0).optional(),
});
/** The shape only. Whether it adds up is for the pad's own reader to say. */
const padSchema = z.object({
  game: word,
  rules: z.unknown(),
  players: z.array(nameSchema).max(LIMITS.players),
  firstDealer: z.int(),
  date: word,
  startedAt: z.int(),
  deals: z.array(dealSchema).max(LIMITS.deals),
  next: dealSchema.extend({ asked: z.int() }),
  stopped: z.boolean(),
});
const reportSchema = z.object({
  version: z.literal(LIVE_PAD_VERSION),
  revision: z.int().min(0).max(HIGHEST_REVISION),
  idleMs: z.int().min(0).default(0),
  pad: padSchema.nullable(),
});

export type CheckedReport = Omit<PadReport, 'pad'> & Stored;

export function reportIn(body: unknown): CheckedReport {
  const report = checked(reportSchema, body);
  if (!report.pad) return { ...report, pad: null, summary: null };
  const pad = readLivePad(report.pad);
  if (!pad) throw new ClubError('bad-request', 'pad: breaks the rules of its game');
  return { ...report, pad: livePadOf(pad), summary: summaryOf(pad) };
}

/** Null for a row that is damaged or of a later version. The pad's next report replaces it. */
function readStored(text: string): Stored | null {
  try {
    const stored = JSON.parse(text);
    return stored.version === LIVE_PAD_VERSION ? stored : null;
  } catch {
    return null;
  }
}

const timeText = (moment: number): string => new Date(moment).toISOString();

interface Heard extends Stored {
  readonly revision: number;
  readonly heardAt: number;
}

async function lastHeard(db: Queries, club: string, id: string): Promise<Heard | null> {
  const query = db.selectFrom('live_pads').selectAll().where('club', '=', club);
  const row = await query.where('id', '=', id).executeTakeFirst();
  const stored = row && readStored(row.pad);
  if (!row || !stored) return null;
  return { ...stored, revision: row.revision, heardAt: Date.parse(row.changed_at) };
}

/** Leaves the club room for one more. */
async function makeRoom(db: Queries, club: string, now: number): Promise<void> {
  const rows = db.deleteFrom('live_pads').where('club', '=', club);
  await rows.where('changed_at', '<', timeText(now - PAD_KEPT_MS)).execute();
  const latest = db
    .selectFrom('live_pads')
    .select('id')
    .where('club', '=', club)
    .orderBy('changed_at', 'desc')
    .limit(PADS_OF_A_CLUB - 1);
  await rows.where('id', 'not in', latest).execute();
}

function isOutdated(report: CheckedReport, before: Heard): boolean {
  if (report.revision !== before.revision) return report.revision < before.revision;
  return before.pad === null && report.pad !== null;
}

/** The club must be locked. */
export async function keepReport(
  db: Queries,
  { id: club }: ClubRow,
  id: string,
  report: CheckedReport,
  now: number,
  mayGrow: boolean,
): Promise<Amended<PadReceipt>> {
  const before = await lastHeard(db, club, id);
  if (before && isOutdated(report, before)) return { value: { current: false }, grown: 0 };
  if (!before && !mayGrow) throw noRoom();
  if (!before) await makeRoom(db, club, now);

  const { version, revision, idleMs, pad, summary } = report;
  const heardAt = Math.max(now - Math.min(idleMs, PAD_KEPT_MS), before?.heardAt || 0);
  const stored: Stored = { version, pad, summary };
  const row = { revision, changed_at: timeText(heardAt), pad: JSON.stringify(stored) };
  await db
    .insertInto('live_pads')
    .values({ club, id, ...row })
    .onConflict((conflict) => conflict.columns(['club', 'id']).doUpdateSet(row))
    .execute();
  const grown = row.pad.length - (before ? JSON.stringify(before).length : 0);
  return { value: { current: true }, grown: Math.max(0, grown) };
}

export async function followedPad(
  db: Queries,
  club: ClubRow,
  id: string,
  now: number,
): Promise<FollowedPad> {
  const heard = await lastHeard(db, club.id, safeId(id));
  const isKept = heard?.pad && now - heard.heardAt < PAD_KEPT_MS;
  const { pad, heardAt } = isKept ? heard : { pad: null, heardAt: null };
  return { clubName: club.name, now, pad, heardAt };
}

/** The one that was begun last comes first. */
export async function padsUnderWay(db: Queries, club: ClubRow, now: number): Promise<ListedPad[]> {
  const rows = await db
    .selectFrom('live_pads')
    .selectAll()
    .where('club', '=', club.id)
    .where('changed_at', '>', timeText(now - PAD_LISTED_MS))
    .execute();
  const listed = rows.flatMap(({ id, pad, changed_at }) => {
    const summary = readStored(pad)?.summary;
    return summary ? { id, ...summary, heardAt: Date.parse(changed_at) } : [];
  });
  return listed.sort((one, other) => other.startedAt - one.startedAt);
}
