import { expect, it, vi } from 'vitest';
import { stubStorage } from '../../../platform/testing/storage.ts';

stubStorage();
const { amendTable, knownTable } = await import('./known-tables.ts');
const { acceptOffer, sitDown } = await import('./seating.ts');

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

it("keeps the host's token when a link brings one that is cut short", async () => {
  amendTable('b', { hostToken: 'whole' });
  answerWith(200);
  await acceptOffer('b', { token: 'seat', hostToken: 'who' });
  expect(knownTable('b')).toMatchObject({ token: 'seat', hostToken: 'whole' });
});
