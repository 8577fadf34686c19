import * as z from 'zod';
import { ClubError } from '../../club/ledger/ledger.ts';
import { LIMITS } from '../../club/result.ts';
import { INNER_ITEMS, NESTING } from '../common/limits.ts';

export { checked } from '../../club/ledger/checked.ts';

/** A key or token that a client makes itself, so as to have it even if the reply is lost. */
export const secretSchema = z
  .string()
  .regex(/^[\w-]{32,64}$/, 'must be 32 to 64 letters, digits, _ or -');

const [QUOTE, BACKSLASH, COMMA, LIST, OBJECT, LIST_END, OBJECT_END] = Buffer.from('"\\,[{]}');
const UTF8 = new TextDecoder('utf-8', { fatal: true });

/** One pass that builds nothing, so that a body of the wrong shape costs no memory. */
function assertModest(bytes: Uint8Array, innerItems: number): void {
  const outer: number[] = [];
  let items = 1;
  let inString = false;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) inString = !inString;
    else if (inString) at += byte === BACKSLASH ? 1 : 0;
    else if (byte === LIST_END || byte === OBJECT_END) items = outer.pop() ?? 1;
    else if (byte === LIST || byte === OBJECT) {
      if (outer.push(items) > NESTING) {
        throw new ClubError('bad-request', `The body is nested more than ${NESTING} deep`);
      }
      items = 1;
    } else if (byte === COMMA) {
      const most = outer.length === 2 ? LIMITS.results : innerItems;
      if (++items > most) throw new ClubError('too-large', `A list has more than ${most} items`);
    }
  }
}

export function parseJson(bytes: Uint8Array, innerItems = INNER_ITEMS): unknown {
  assertModest(bytes, innerItems);
  try {
    return JSON.parse(UTF8.decode(bytes));
  } catch {
    throw new ClubError('bad-request', 'The body is not JSON in UTF-8');
  }
}
