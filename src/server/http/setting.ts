import type { FastifyRequest } from 'fastify';
import { ClubError } from '../../club/ledger/ledger.ts';
import { type Admission, INVITATION_HEADER } from '../../club/protocol.ts';
import type { Database } from '../storage/database.ts';
import { isInvited } from '../storage/invitations.ts';
import type { StorageRoom } from '../storage/room.ts';
import type { JobRunner } from '../work/job-runner.ts';
import type { InFlight } from './in-flight.ts';

/** Closing the making of tables closes that of clubs too. */
export type Closed = 'clubs' | 'all';

/** What the routes of one server work with. */
export interface RouteSetting {
  readonly database: Database;
  readonly jobs: JobRunner;
  readonly room: StorageRoom;
  readonly inFlight: InFlight;
  readonly closed: Closed | undefined;
}

export async function admissionOf(
  { database, closed }: RouteSetting,
  { headers }: FastifyRequest,
): Promise<Admission> {
  const key = headers[INVITATION_HEADER];
  const invited = typeof key === 'string' && (await database.read((db) => isInvited(db, key)));
  return { clubs: invited || closed === undefined, tables: invited || closed !== 'all', invited };
}

export async function assertAdmitted(
  setting: RouteSetting,
  request: FastifyRequest,
  what: 'clubs' | 'tables',
): Promise<void> {
  if (!(await admissionOf(setting, request))[what]) throw closedTo(what);
}

export function closedTo(what: 'clubs' | 'tables'): ClubError {
  return new ClubError('closed', `New ${what} here take a link from whoever runs the server`);
}
