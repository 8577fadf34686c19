import type { LedgerCopy } from '../../../../club/ledger/view.ts';
import type {
  ClubData,
  ClubErrorCode,
  ClubLinks,
  Command,
  HistoryPage,
  Receipt,
} from '../../../../club/protocol.ts';
import { callServer, type Reply } from '../../../platform/request.ts';

export type ClubFailure = ClubErrorCode | 'unanswered';

export type ClubReply<Value> = Reply<Value, ClubErrorCode>;

export interface ClubAccess {
  readonly id: string;
  readonly editKey: string | null;
}

const TIMEOUT_MS = 20_000;

function callClub<Value>(club: ClubAccess, path: string, body?: object): Promise<ClubReply<Value>> {
  const call = { token: club.editKey, body, timeoutMs: TIMEOUT_MS };
  return callServer(`/clubs/${encodeURIComponent(club.id)}${path}`, call);
}

export function createClub(name: string): Promise<ClubReply<ClubLinks>> {
  return callServer('/clubs', { token: null, body: { name }, timeoutMs: TIMEOUT_MS });
}

export function fetchClub(club: ClubAccess): Promise<ClubReply<ClubData>> {
  return callClub(club, '');
}

/** Only what has changed since `held`. */
export function fetchLedger(
  club: ClubAccess,
  held: LedgerCopy | null,
): Promise<ClubReply<LedgerCopy>> {
  const since = held && new URLSearchParams({ since: String(held.revision), mark: held.mark });
  return callClub(club, since ? `/ledger?${since}` : '/ledger');
}

/** The same `requestId` sent again gets the same receipt, and has no second effect. */
export function sendCommand(
  club: ClubAccess,
  requestId: string,
  command: Command,
): Promise<ClubReply<Receipt>> {
  return callClub(club, '/changes', { id: requestId, ...command });
}

export function fetchHistory(club: ClubAccess, before?: number): Promise<ClubReply<HistoryPage>> {
  return callClub(club, before === undefined ? '/changes' : `/changes?before=${before}`);
}

export function replaceLinks(
  club: ClubAccess,
  { id, editKey }: ClubLinks,
): Promise<ClubReply<ClubLinks>> {
  const view = id !== club.id;
  return callClub(club, '/links', { view, editKey, ...(view && { id }) });
}
