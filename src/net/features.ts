import { MOVE_COUNT, MOVE_LIST_WORDS, MOVE_LISTS, STATE_LIST } from './frame.ts';

const capped = (value: number, size: number): number => Math.min(value, size - 1);

/** One number for two, where the second is below `size`. */
const both = (first: number, second: number, size: number): number => first * size + second;

/**
 * Writes the features of a state and of its moves into a frame. Each call picks one row from a
 * group of its own, so the calls must always come in the same order. A value that is too large
 * counts as the largest.
 */
export class Features {
  /** The first row of the next group. Set it back to let several things share their groups. */
  group = 0;
  // Declared only, since a field that begins as undefined is slower to read ever after.
  declare readonly words: Int32Array;
  private frame = 0;
  private list = 0;
  private end = 0;

  constructor(words: Int32Array) {
    this.words = words;
  }

  beginState(frame: number): void {
    this.frame = frame;
    this.words[frame + MOVE_COUNT] = 0;
    this.list = this.end = frame + STATE_LIST;
    this.group = 0;
  }

  beginMove(): void {
    this.finish();
    const index = (this.words[this.frame + MOVE_COUNT] as number)++;
    this.list = this.end = this.frame + MOVE_LISTS + index * MOVE_LIST_WORDS;
    this.group = 0;
  }

  finish(): void {
    this.words[this.list] = this.end - this.list;
  }

  /** For the hottest loops: gives the first of `count` words, which the caller fills with rows. */
  reserve(count: number, groupAfter: number): number {
    this.group = groupAfter;
    this.end += count;
    return this.end - count + 1;
  }

  /** For the hot loops, where the others are too large to be inlined. It caps nothing. */
  row(index: number, rows: number): void {
    this.words[++this.end] = this.group + index;
    this.group += rows;
  }

  pair(a: number, aSize: number, b: number, bSize: number): void {
    this.row(both(capped(a, aSize), capped(b, bSize), bSize), aSize * bSize);
  }

  triple(a: number, aSize: number, b: number, bSize: number, c: number, cSize: number): void {
    const first = both(capped(a, aSize), capped(b, bSize), bSize);
    this.row(both(first, capped(c, cSize), cSize), aSize * bSize * cSize);
  }
}
