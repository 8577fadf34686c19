// A pad or a text is changed in place, so its content cannot tell a later state from another one.
// Its trail can: it has a mark for each state that has gone into a file or come out of one.
import * as z from 'zod/mini';
import { markOf } from '../../../../history/twins.ts';
import { localStore, versioned } from '../../../platform/local-store.ts';

/** Oldest first. */
export type StateTrail = readonly string[];

const MARKS = z.array(z.string().check(z.maxLength(20))).check(z.maxLength(1000));

function checkTrail(given: unknown): StateTrail | null {
  return MARKS.safeParse(given).data ?? null;
}

const trails = localStore('stikk.trail.', versioned(1, 'marks', checkTrail));

function endingIn(trail: StateTrail, content: unknown): StateTrail {
  const mark = markOf(content);
  return trail.at(-1) === mark ? trail : [...trail, mark];
}

export function storedTrail(key: string): StateTrail {
  return trails.read(key)?.value ?? [];
}

/** Of something in this browser, up to what it holds now. */
export function trailHere(key: string, content: unknown): StateTrail {
  return endingIn(storedTrail(key), content);
}

export function trailInFile(given: unknown, content: unknown): StateTrail {
  return endingIn(checkTrail(given) ?? [], content);
}

export function keepTrail(key: string, trail: StateTrail): StateTrail {
  trails.change(key, () => trail);
  return trail;
}
