// A club's calls, which go to the server or to this device by the club's id.

import type { LedgerCopy } from '../../../../club/ledger/view.ts';
import type {
  ClubData,
  ClubLinks,
  Command,
  Deletion,
  HistoryPage,
  Receipt,
} from '../../../../club/protocol.ts';
import { hasServer } from '../../../platform/addresses.ts';
import { invitationKey } from '../../../platform/invitation.ts';
import { callServer } from '../../../platform/request.ts';
import { noteFailure } from '../../../platform/storage/reloading.ts';
import { type ClubAccess, type ClubReply, isOnDevice } from './access.ts';

export type { ClubAccess, ClubFailure, ClubReply } from './access.ts';

type Device = typeof import('./device-clubs.ts');

/** The first screen holds this file, and must not hold the ledger's code. */
export function onDevice<Value>(
  call: (device: Device) => Promise<ClubReply<Value>>,
): Promise<ClubReply<Value>> {
  return import('./device-clubs.ts').then(call, () => {
    noteFailure();
    return { ok: false, failure: 'not-loaded' };
  });
}

const TIMEOUT_MS = 20_000;

export async function callClub<Value>(
  club: ClubAccess,
  path: string,
  body?: object,
  timeoutMs = TIMEOUT_MS,
): Promise<ClubReply<Value>> {
  if (!hasServer()) return { ok: false, failure: 'needs-server' };
  const call = { token: club.editKey, body, timeoutMs };
  return callServer(`/clubs/${encodeURIComponent(club.id)}${path}`, call);
}

export function createClub(name: string): Promise<ClubReply<ClubLinks>> {
  const invitation = invitationKey.get();
  return callServer('/clubs', { token: null, invitation, body: { name }, timeoutMs: TIMEOUT_MS });
}

export function fetchClub(club: ClubAccess): Promise<ClubReply<ClubData>> {
  return callClub(club, '');
}

/** Only what has changed since `held`. */
export function fetchLedger(
  club: ClubAccess,
  held: LedgerCopy | null,
): Promise<ClubReply<LedgerCopy>> {
  if (isOnDevice(club.id)) return onDevice((device) => device.readLedger(club.id));
  const since = held && new URLSearchParams({ since: String(held.revision), mark: held.mark });
  return callClub(club, since ? `/ledger?${since}` : '/ledger');
}

/** The same `requestId` sent again gets the same receipt, and has no second effect. */
export function sendCommand(
  club: ClubAccess,
  requestId: string,
  command: Command,
): Promise<ClubReply<Receipt>> {
  if (isOnDevice(club.id))
    return onDevice((device) => device.changeClub(club.id, requestId, command));
  return callClub(club, '/changes', { id: requestId, ...command });
}

export function fetchHistory(club: ClubAccess, before?: number): Promise<ClubReply<HistoryPage>> {
  if (isOnDevice(club.id)) return onDevice((device) => device.readHistory(club.id, before));
  return callClub(club, before === undefined ? '/changes' : `/changes?before=${before}`);
}

export function replaceLinks(
  club: ClubAccess,
  { id, editKey }: ClubLinks,
): Promise<ClubReply<ClubLinks>> {
  const view = id !== club.id;
  return callClub(club, '/links', { view, editKey, ...(view && { id }) });
}

export function setDeleted(club: ClubAccess, deleted: boolean): Promise<ClubReply<Deletion>> {
  return callClub(club, '/deletion', { deleted });
}
