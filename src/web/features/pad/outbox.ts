import type { Naming } from '../../../club/members.ts';
import type { LedgerEntry, Receipt } from '../../../club/protocol.ts';
import type { MatchResult } from '../../../club/result.ts';
import { type ClubFailure, type ClubReply, sendCommand } from '../club/data/api.ts';
import { type KnownClub, knownClubs } from '../club/data/known-clubs.ts';
import { type Parcel, parcels } from './parcels.ts';

/** Trying again by itself would get the same answer. */
const LASTING: readonly ClubFailure[] = [
  'wrong-key',
  'no-club',
  'bad-request',
  'too-large',
  'conflict',
  'maybe-same',
  'not-here',
  'needs-server',
];

export function answersTo(club: KnownClub, id: string | null): boolean {
  return id !== null && (club.id === id || Boolean(club.formerIds?.includes(id)));
}

/** The club as it is known now, though its links may have been replaced. */
export function currentClub(id: string): KnownClub | undefined {
  const matching = knownClubs.get().filter((club) => answersTo(club, id));
  return matching.find((club) => club.id !== id) ?? matching[0];
}

function afterReply(parcel: Parcel, reply: ClubReply<Receipt>): Parcel {
  if (reply.ok)
    return { ...parcel, state: 'sent', failure: null, changedNothing: reply.value.change === null };
  const { failure = 'server-error', details } = reply;
  const state = LASTING.includes(failure) ? 'refused' : 'waiting';
  return { ...parcel, state, failure, twin: details?.twin };
}

const underWay = new Map<string, Promise<ClubReply<Receipt>>>();

/** Joins the try that is under way, if there is one. */
function attempt(id: string, parcel: Parcel): Promise<ClubReply<Receipt>> {
  const club = currentClub(parcel.club);
  if (!club?.editKey) return Promise.resolve({ ok: false, failure: 'wrong-key' });
  const { result, members, ifSame } = parcel;
  const reply =
    underWay.get(id) ??
    sendCommand(club, id, { type: 'add', result, members, ifSame }).finally(() =>
      underWay.delete(id),
    );
  underWay.set(id, reply);
  return reply;
}

/** Any other than a refused one may have arrived. */
export function canPost(before: Parcel | undefined): boolean {
  return !before || before.state === 'refused';
}

/** Stores the result, then tries to send it. */
export function post(
  id: string,
  club: KnownClub,
  result: MatchResult,
  members?: readonly Naming[],
): Promise<void> {
  parcels.change(id, (before) => {
    if (!canPost(before)) return undefined;
    const address = { club: club.id, clubName: club.name };
    const content = { result, members, ifSame: 'ask' } as const;
    return { ...address, ...content, postedAt: Date.now(), state: 'waiting', failure: null };
  });
  return sendWaiting();
}

/** The result that the players must say is, or is not, this match. */
export function twinOf({ state, failure, twin }: Parcel): LedgerEntry | undefined {
  return state === 'refused' && failure === 'maybe-same' ? twin : undefined;
}

export function answerTwin(id: string, isSame: boolean): Promise<void> {
  parcels.change(id, (parcel) => {
    const twin = parcel && twinOf(parcel);
    if (!twin) return undefined;
    return { ...parcel, ifSame: isSame ? twin.id : undefined, state: 'waiting', failure: null };
  });
  return sendWaiting();
}

function isSameTry(now: Parcel, before: Parcel): boolean {
  return now.state !== 'sent' && now.club === before.club && now.ifSame === before.ifSame;
}

/**
 * A club keeps one day's results in the order they arrive. So the oldest goes first, and if it
 * fails for now, the rest of that club's day wait for the same reason.
 */
export async function sendWaiting(): Promise<void> {
  const queue = [...parcels.records.get()];
  queue.sort(([, a], [, b]) => (a.value?.postedAt ?? 0) - (b.value?.postedAt ?? 0));
  const heldUp = new Map<string, ClubReply<Receipt>>();
  for (const [id] of queue) {
    const parcel = parcels.read(id)?.value;
    if (parcel?.state !== 'waiting') continue;
    const clubDay = `${currentClub(parcel.club)?.id} ${parcel.result?.date}`;
    const reply = heldUp.get(clubDay) ?? (await attempt(id, parcel));
    if (afterReply(parcel, reply).state === 'waiting') heldUp.set(clubDay, reply);
    // Meanwhile another tab may have delivered, answered, redirected or deleted it.
    parcels.change(id, (now) =>
      now && isSameTry(now, parcel) ? afterReply(now, reply) : undefined,
    );
  }
}
