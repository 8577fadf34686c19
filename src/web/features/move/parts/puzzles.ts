import { addTries, PUZZLE_KEY, puzzleTries } from '../../practice/tries.ts';
import { isReadable, type PartVerdict, pagePart, type StorePart } from '../data/part.ts';

function take(item: unknown): PartVerdict[] {
  const { id, record } = Object(item);
  const { value } = puzzleTries.format.read(record);
  if (value && typeof id === 'string' && PUZZLE_KEY.test(id)) addTries(id, value);
  return [];
}

/** The puzzles themselves follow from the reviews, so only the tries are carried. */
export const puzzlesPart: StorePart = pagePart({
  name: 'puzzles',
  thing: null,
  stores: ['stikk.puzzle.'],
  items: () =>
    [...puzzleTries.records.get()].flatMap(([id, { value }]) =>
      value ? { id, record: puzzleTries.format.write(value) } : [],
    ),
  isWhole: () => isReadable(puzzleTries),
  take,
});
