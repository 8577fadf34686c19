import * as z from 'zod';
import { ClubError } from '../../club/ledger/ledger.ts';
import { LIMITS } from '../../club/result.ts';
import { INNER_ITEMS, ITEMS_OF_A_BODY, ITEMS_OF_A_LOG, NESTING } from '../common/limits.ts';

export { checked } from '../../club/ledger/checked.ts';

/** A key or token that a client makes itself, so as to have it even if the reply is lost. */
export const secretSchema = z
  .string()
  .regex(/^[\w-]{32,64}$/, 'must be 32 to 64 letters, digits, _ or -');

const [QUOTE, BACKSLASH, COMMA, LIST, OBJECT, LIST_END, OBJECT_END] = Buffer.from('"\\,[{]}');
const SPACE = 0x20;
const UTF8 = new TextDecoder('utf-8', { fatal: true });

const RESULTS_FOLLOW = /[{,]\s*"results"\s*:\s*$/;

interface Modesty {
  readonly innerItems: number;
  readonly allItems: number;
}

const ORDINARY: Modesty = { innerItems: INNER_ITEMS, allItems: ITEMS_OF_A_BODY };

function tooLarge(message: string): ClubError {
  return new ClubError('too-large', message);
}

/**
 * One pass that builds nothing, so that a body of the wrong shape costs no memory. Each of the
 * body's `results` is counted by itself. Returns where their list's brackets and commas are.
 */
function survey(bytes: Uint8Array, { innerItems, allItems }: Modesty): number[] {
  const outer: number[] = [];
  const cuts: number[] = [];
  let [items, inAll, beforeResults] = [1, 0, 0];
  let [inString, inResults] = [false, false];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) inString = !inString;
    else if (inString) at += byte === BACKSLASH ? 1 : 0;
    else if (byte === LIST_END || byte === OBJECT_END) {
      if (inResults && outer.length === 2) {
        cuts.push(at);
        [inResults, inAll] = [false, beforeResults];
      }
      items = outer.pop() ?? 1;
    } else if (byte === LIST || byte === OBJECT) {
      if (outer.push(items) > NESTING) {
        throw new ClubError('bad-request', `The body is nested more than ${NESTING} deep`);
      }
      items = 1;
      inAll++;
      if (byte === LIST && outer.length === 2 && followsResults(bytes, at)) {
        if (cuts.length > 0) throw new ClubError('bad-request', 'results: is given twice');
        cuts.push(at);
        [inResults, beforeResults, inAll] = [true, inAll, 0];
      }
    } else if (byte === COMMA) {
      const most = outer.length === 2 ? LIMITS.results : innerItems;
      if (++items > most) throw tooLarge(`A list has more than ${most} items`);
      inAll++;
      if (inResults && outer.length === 2) {
        cuts.push(at);
        inAll = 0;
      }
    }
    if (inAll > allItems)
      throw tooLarge(`The body, or a result in it, has over ${allItems} values`);
  }
  return cuts;
}

function followsResults(bytes: Uint8Array, at: number): boolean {
  return RESULTS_FOLLOW.test(String.fromCharCode(...bytes.subarray(Math.max(0, at - 100), at)));
}

function parsed(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(UTF8.decode(bytes));
  } catch {
    throw new ClubError('bad-request', 'The body is not JSON in UTF-8');
  }
}

/** Its `results` are left as bytes, for `parseResult`, so a bad one ends the work at once. */
export function parseChange(bytes: Uint8Array, modesty = ORDINARY): unknown {
  const cuts = survey(bytes, modesty);
  const [first, last] = [cuts.at(0), cuts.at(-1)];
  if (first === undefined || last === undefined) return parsed(bytes);
  const body = parsed(Buffer.concat([bytes.subarray(0, first + 1), bytes.subarray(last)]));
  const results = cuts.slice(1).map((end, place) => bytes.subarray((cuts[place] ?? 0) + 1, end));
  const isEmpty =
    results.length === 1 && results.every((only) => only.every((byte) => byte <= SPACE));
  return Object.assign(body as object, { results: isEmpty ? [] : results });
}

export function parseResult(result: unknown): unknown {
  return result instanceof Uint8Array ? parsed(result) : result;
}

/** For a small body. */
export function parseJson(bytes: Uint8Array): unknown {
  survey(bytes, ORDINARY);
  return parsed(bytes);
}

/** A club's log holds its imports' long lists deep inside. */
export function parseLog(bytes: Uint8Array): unknown {
  return parseChange(bytes, { innerItems: LIMITS.results, allItems: ITEMS_OF_A_LOG });
}
