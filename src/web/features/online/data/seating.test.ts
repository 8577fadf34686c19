import { expect, it, vi } from 'vitest';
import { stubStorage } from '../../../platform/testing/storage.ts';

stubStorage();
const { knownTable } = await import('./known-tables.ts');
const { sitDown } = await import('./seating.ts');

function answerWith(status, code) {
  vi.stubGlobal('fetch', async () => Response.json({ error: { code } }, { status }));
}

it('keeps a token that may have got a seat, until the server says that it has none', async () => {
  answerWith(502);
  await sitDown('a', 'Liv');
  const { asked } = knownTable('a');
  answerWith(429);
  await sitDown('a', 'Liv');
  expect(knownTable('a')).toEqual({ id: 'a', asked });
  answerWith(409, 'table-full');
  await sitDown('a', 'Liv');
  expect(knownTable('a')).toBeUndefined();
});
