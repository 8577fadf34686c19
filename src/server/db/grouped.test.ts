import { expect, it } from 'vitest';
import { grouped } from './grouped.ts';

it('runs calls in groups of a limited size, and fails only the group that failed', async () => {
  const groups = [];
  const double = grouped(
    2,
    async (numbers) => {
      groups.push(numbers);
      if (numbers.includes(3)) throw new Error('failed');
      return numbers.map((number) => 2 * number);
    },
    String,
  );
  const answers = [1, 2, 3, 4, 5].map((number) => double(number).catch(({ message }) => message));
  expect(await Promise.all(answers)).toEqual([2, 4, 'failed', 'failed', 10]);
  expect(groups).toEqual([[1, 2], [3, 4], [5]]);
});
