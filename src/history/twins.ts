// A match or a pad that went two ways in two browsers is kept twice, under ids with one stem.
import { seededRandom } from '../cards/random.ts';

const MARK_LENGTH = 10;

/** A short text that is the same for the same content, in every browser. */
export function markOf(content: unknown): string {
  const random = seededRandom(JSON.stringify(content));
  return Array.from({ length: MARK_LENGTH }, () => random.below(36).toString(36)).join('');
}

const TWIN_ENDING = new RegExp(`_[0-9a-z]{${MARK_LENGTH}}$`);
/** Leaves room for the ending within an id's 100 signs. */
const LONGEST_STEM = 80;

export function stemOf(id: string): string {
  return id.replace(TWIN_ENDING, '').slice(0, LONGEST_STEM);
}

/** It follows from the content, so two tabs that load one file at once make one twin. */
export function twinId(id: string, content: unknown, taken: readonly string[]): string {
  const twin = `${stemOf(id)}_${markOf(content)}`;
  return taken.includes(twin) ? twinId(id, [content], taken) : twin;
}

export function beginsWith(whole: readonly unknown[], start: readonly unknown[]): boolean {
  return JSON.stringify(whole.slice(0, start.length)) === JSON.stringify(start);
}
