// Tells each club on the server how the pads that were opened from it stand.
import { atom } from 'nanostores';
import {
  LIVE_PAD_VERSION,
  livePadOf,
  type PadReceipt,
  type PadReport,
} from '../../../club/pad/live.ts';
import type { Pad } from '../../../club/pad/pad.ts';
import { msSince } from '../../../club/pad/revision.ts';
import { hasServer } from '../../platform/addresses.ts';
import { localStore, versioned } from '../../platform/local-store.ts';
import { isOnDevice } from '../club/data/access.ts';
import { type ClubReply, callClub } from '../club/data/api.ts';
import { type KnownClub, knownClubs } from '../club/data/known-clubs.ts';
import { currentClub } from './outbox.ts';
import { pads } from './pads.ts';

/** `overtaken` is a pad that has since been changed or deleted on another device. */
export type Reach = 'followed' | 'waiting' | 'overtaken' | 'no-link' | 'refused';

/** A report is repeated, as the server may have been restored from a backup. */
const REPEAT_MS = 600_000;
const REPEAT_ON_SCREEN_MS = 20_000;
const RETRY_MS = 3000;
const REPORTED_FOR_MS = 7 * 24 * 3_600_000;

/** What it takes to tell the club that a pad is deleted, once the pad itself is gone. */
interface Trace {
  readonly club: string;
  readonly revision: number;
}

function readTrace(stored: unknown): Trace | null {
  const { club, revision } = Object(stored);
  return typeof club === 'string' && Number.isInteger(revision) ? { club, revision } : null;
}

const traces = localStore('stikk.followed.', versioned(1, 'value', readTrace));

interface Attempt {
  /** All that could make the club answer otherwise. */
  readonly about: string;
  readonly at: number;
  failed: boolean;
}

const attempts = new Map<string, Attempt>();
const onScreen = new Set<string>();

/** How each pad's latest report from this tab went. */
export const reaches = atom<Readonly<Record<string, Reach>>>({});

/** The club that a pad was opened from, if it has members who could follow. */
export function followingClub(id: string | null): KnownClub | undefined {
  const club = id !== null && hasServer() ? currentClub(id) : undefined;
  return club && !isOnDevice(club.id) ? club : undefined;
}

function reachOf(reply: ClubReply<PadReceipt>): Reach {
  if (reply.ok) return reply.value.current ? 'followed' : 'overtaken';
  if (['wrong-key', 'no-club'].includes(reply.failure)) return 'no-link';
  return ['bad-request', 'too-large'].includes(reply.failure) ? 'refused' : 'waiting';
}

function isDue(id: string, about: string): boolean {
  const last = attempts.get(id);
  if (last?.about !== about) return true;
  const repeatMs = onScreen.has(id) ? REPEAT_ON_SCREEN_MS : REPEAT_MS;
  return Math.abs(Date.now() - last.at) >= (last.failed ? RETRY_MS : repeatMs);
}

/** It waits for no earlier one, as the server goes by revisions and not by who comes first. */
async function report(id: string, trace: Trace, pad: Pad | undefined): Promise<void> {
  const club = followingClub(trace.club);
  const { revision } = trace;
  const isShown = pad !== undefined && onScreen.has(id);
  const about = JSON.stringify([club?.id, club?.editKey, revision, !pad, isShown]);
  if (!club?.editKey || !isDue(id, about)) return;

  const attempt = { about, at: Date.now(), failed: false };
  attempts.set(id, attempt);
  const body: PadReport = {
    version: LIVE_PAD_VERSION,
    revision,
    idleMs: isShown ? 0 : msSince(revision, attempt.at),
    pad: pad ? livePadOf(pad) : null,
  };
  const reach = reachOf(await callClub(club, `/pads/${encodeURIComponent(id)}`, body));
  attempt.failed = reach === 'waiting';
  if (attempts.get(id) === attempt) reaches.set({ ...reaches.get(), [id]: reach });
}

function leaveTrace(id: string, trace: Trace): void {
  // To another tab, the trace of a pad that could not be stored would say that it is deleted.
  if (pads.unsaved.get().has(id)) return;
  if (traces.read(id)?.value?.revision !== trace.revision) traces.change(id, () => trace);
}

function isRecent({ revision }: Trace): boolean {
  return msSince(revision, Date.now()) < REPORTED_FOR_MS;
}

async function reportPad(id: string): Promise<void> {
  const { value: pad, problem } = pads.read(id) ?? {};
  if (problem) return;
  if (!pad) return reportDeletion(id);
  if (pad.club === null || !followingClub(pad.club)) return;
  // A pad from before there were revisions is shown once it is opened.
  const trace = { club: pad.club, revision: pad.revision ?? 0 };
  if (!isRecent(trace) && !onScreen.has(id)) return;
  leaveTrace(id, trace);
  await report(id, trace, pad);
}

async function reportDeletion(id: string): Promise<void> {
  const trace = traces.read(id)?.value;
  if (!trace) return;
  const reporting = report(id, trace, undefined);
  if (!isRecent(trace)) traces.remove(id);
  await reporting;
}

/** Sends what is due. It is called at every change, and may be called at any other time. */
export async function reportPads(): Promise<void> {
  const ids = new Set([...pads.records.get().keys(), ...traces.records.get().keys()]);
  await Promise.all([...ids].map(reportPad));
}

/** While a pad is on the screen, its club hears from it often. Returns the way to end that. */
export function showPad(id: string): () => void {
  function look(): void {
    if (document.hidden) onScreen.delete(id);
    else onScreen.add(id);
    void reportPad(id);
  }
  const timer = setInterval(look, RETRY_MS);
  look();
  return () => {
    clearInterval(timer);
    onScreen.delete(id);
  };
}

pads.records.listen(reportPads);
knownClubs.listen(reportPads);
