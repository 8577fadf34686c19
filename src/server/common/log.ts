import { pino } from 'pino';

const REPEAT_AFTER_MS = 60_000;

/** A person at a terminal gets the message alone, and anything else a line of JSON. */
function write(line: string): void {
  if (!process.stderr.isTTY) {
    process.stderr.write(line);
    return;
  }
  const { msg, stack } = JSON.parse(line);
  process.stderr.write(`${stack ?? msg}\n`);
}

/** Never give it a URL, a header or a body: those hold links, keys and cards. */
export const log = pino(
  {
    base: { pid: process.pid },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
  },
  { write },
);

const loggedAt = new Map<string, number>();

/** A lost database fails everything, and one line a minute says as much. */
export function logFault(error: unknown): void {
  const { message, stack, fault } = error as Error & { fault?: string };
  const now = performance.now();
  for (const [old, at] of loggedAt) {
    if (now - at >= REPEAT_AFTER_MS) loggedAt.delete(old);
  }
  if (loggedAt.has(message)) return;
  loggedAt.set(message, now);
  log.error(fault ? { fault } : { stack }, message);
}

/** A moment in UTC that any system allows in a file name: 2026-12-24T183000.000Z. */
export function stamp(moment: Date): string {
  return moment.toISOString().replaceAll(':', '');
}
