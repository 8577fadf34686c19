import { EventEmitter } from 'node:events';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { ClubError } from '../../club/ledger/ledger.ts';
import type { ClubErrorCode, RefusalDetails } from '../../club/protocol.ts';
import { TableError, type TableErrorCode } from '../../online/protocol.ts';
import { logFault } from '../common/log.ts';
import { StorageError } from '../db/engine.ts';

const REFUSED_BY_THE_RULES = 422;

const STATUSES: Partial<Record<ClubErrorCode | TableErrorCode, number>> = {
  'bad-request': 400,
  'bad-rules': 400,
  'wrong-key': 401,
  'wrong-token': 401,
  closed: 403,
  'no-club': 404,
  'no-table': 404,
  'table-full': 409,
  'id-reused': 409,
  'stale-decision': 409,
  'not-your-turn': 409,
  conflict: 409,
  'played-together': 409,
  'maybe-same': 409,
  'too-large': 413,
  'too-many-requests': 429,
  'server-error': 500,
  'damaged-table': 500,
  'storage-unavailable': 503,
  'storage-full': 507,
};

/** In seconds, for a refusal that knows no better. */
const RETRY_AFTER: Partial<Record<number, number>> = { 429: 10, 503: 5 };

/** Told the code of each refusal. */
export const refusals = new EventEmitter<{ refusal: [code: string] }>();

export function sendError(
  reply: FastifyReply,
  status: number,
  code: string,
  message: string,
  details: RefusalDetails = {},
): void {
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  const retryAfter = details.retryAfter ?? RETRY_AFTER[status];
  if (retryAfter && !reply.hasHeader('retry-after')) reply.header('retry-after', retryAfter);
  refusals.emit('refusal', code);
  reply
    .code(status)
    .type('application/json; charset=utf-8')
    .send({ error: { code, message, ...details } });
}

/** Paths and hosts are for the log, not for the visitor. */
function refusalFor(error: FastifyError, request: FastifyRequest): ClubError | TableError {
  if (error instanceof ClubError || error instanceof TableError) return error;
  if (error instanceof StorageError) {
    logFault(error);
    return error.fault === 'full'
      ? new ClubError('storage-full', "The server's disk is full, and nothing was saved")
      : new ClubError('storage-unavailable', 'The server cannot reach its database');
  }
  if (error.statusCode === 413) {
    return new ClubError('too-large', `The body is over ${request.routeOptions.bodyLimit} bytes`);
  }
  if (error.statusCode === 429) return new ClubError('too-many-requests', error.message);
  if (error.code === 'ECONNRESET') return new ClubError('bad-request', 'The request was cut off');
  if ((error.statusCode ?? 500) < 500) return new ClubError('bad-request', error.message);
  logFault(error);
  return new ClubError('server-error', 'The server failed');
}

export function sendFailure(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const refusal = refusalFor(error, request);
  const { code, message } = refusal;
  const details = refusal instanceof ClubError ? refusal.details : {};
  const status = code === 'bad-request' ? error.statusCode : undefined;
  sendError(reply, status ?? STATUSES[code] ?? REFUSED_BY_THE_RULES, code, message, details);
}
