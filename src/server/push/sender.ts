// One request to a push service (RFC 8030). The library's own sender speaks only HTTPS, and reads
// an answer of any length for any time, so it is only asked to make the request.
import { generateRequestDetails } from 'web-push';
import { SEND_MS } from '../../online/notices/limits.ts';
import type { Push, PushOutcome } from '../../online/notices/subscription.ts';
import { logFault } from '../common/log.ts';
import { hashOf } from '../common/secrets.ts';
import { StorageError } from '../db/engine.ts';
import type { Database } from '../storage/database.ts';
import { serviceAt } from './services.ts';
import { serverKeys, signer } from './vapid.ts';

const DAY_SECONDS = 86_400;
/** How long the service keeps a notice for a device that is off. */
const KEPT_SECONDS = { live: DAY_SECONDS, slow: 3 * DAY_SECONDS };
/** Only `high` wakes a phone that is saving power, which is worth it while others sit waiting. */
const URGENCY = { live: 'high', slow: 'normal' } as const;
/** The most that is allowed. Apple decodes it as base64, which not every length permits. */
const TOPIC_LENGTH = 32;

/** The header holds seconds or a date. */
export function waitAskedIn(retryAfter: string | null, now: number): number {
  if (retryAfter === null) return 0;
  const wait = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - now;
  return Number.isNaN(wait) ? 0 : Math.max(wait, 0);
}

function outcomeOf({ ok, status, headers }: Response): PushOutcome {
  if (ok) return { outcome: 'sent' };
  if (status === 404 || status === 410) return { outcome: 'gone' };
  // Microsoft's service says 406 where the others say 429.
  const mayPass = [406, 408, 429].includes(status) || status >= 500;
  if (!mayPass) return { outcome: 'refused' };
  return { outcome: 'failed', waitMs: waitAskedIn(headers.get('retry-after'), Date.now()) };
}

function requestFor({ endpoint, device, message, pace }: Push, authorization: string): RequestInit {
  const { method, headers, body } = generateRequestDetails(
    { endpoint, keys: device.keys },
    JSON.stringify(message),
    {
      TTL: KEPT_SECONDS[pace],
      urgency: URGENCY[pace],
      // A later notice replaces one that waits. The service can read this, and the id is a link.
      topic: hashOf(message.table).slice(0, TOPIC_LENGTH),
      headers: { Authorization: authorization },
    },
  );
  return { method, headers, body: new Uint8Array(body), redirect: 'manual' };
}

/** An endpoint is a secret, so the log gets only the name of its service. */
function complain(message: string): void {
  logFault({ message, fault: 'push' });
}

/** `stop` cuts off the requests that are under way. */
export function pushSender(
  database: Database,
  otherOrigins: readonly string[],
  stop: AbortSignal,
): (push: Push) => Promise<PushOutcome> {
  const sign = signer();

  async function post(push: Push, signal: AbortSignal): Promise<Response> {
    const { endpoint, device } = push;
    const authorization = sign(
      new URL(endpoint).origin,
      device.subject,
      await serverKeys(database),
    );
    const response = await fetch(endpoint, { ...requestFor(push, authorization), signal });
    response.body?.cancel().catch(() => {});
    return response;
  }

  return async (push) => {
    // It was allowed when it was stored, but perhaps by a server with other flags.
    const service = serviceAt(push.endpoint, otherOrigins);
    if (service === null) {
      complain('A notice was not sent, as its push service is not named by --push-origin');
      return { outcome: 'refused' };
    }

    const request = new AbortController();
    const abort = (): void => request.abort();
    const timer = setTimeout(abort, SEND_MS);
    stop.addEventListener('abort', abort);
    if (stop.aborted) abort();
    try {
      const response = await post(push, request.signal);
      const outcome = outcomeOf(response);
      if (outcome.outcome === 'refused' || outcome.outcome === 'failed') {
        complain(`The push service ${service} answered a notice with ${response.status}`);
      }
      return outcome;
    } catch (error) {
      if (error instanceof StorageError) logFault(error);
      else complain(`A notice did not reach the push service ${service}: ${causeOf(error)}`);
      return { outcome: 'failed' };
    } finally {
      clearTimeout(timer);
      stop.removeEventListener('abort', abort);
    }
  };
}

function causeOf(error: unknown): string {
  const { name, cause } = error as Error & { cause?: { code?: string } };
  return name === 'AbortError' ? 'no answer in time' : (cause?.code ?? name);
}
