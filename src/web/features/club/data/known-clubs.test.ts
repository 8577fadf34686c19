import { afterEach, expect, it, vi } from 'vitest';

afterEach(() => vi.unstubAllGlobals());

it('asks for lasting storage once for an editing link, and never for a viewing link', async () => {
  const persist = vi.fn(async () => false);
  vi.stubGlobal('navigator', { storage: { persist } });
  vi.stubGlobal('window', new EventTarget());
  const { rememberClub } = await import('./known-clubs.ts');
  const asked = [null, 'key', 'key'].map((editKey) => {
    rememberClub({ id: 'club', name: 'Klubben', players: [], editKey });
    return persist.mock.calls.length;
  });
  expect(asked).toEqual([0, 1, 1]);
});
