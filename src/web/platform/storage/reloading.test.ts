import { afterEach, beforeEach, expect, it, vi } from 'vitest';

const reload = vi.fn();
let page = null;

beforeEach(async () => {
  reload.mockClear();
  vi.resetModules();
  vi.useFakeTimers();
  vi.stubGlobal('location', { reload });
  vi.stubGlobal('navigator', { onLine: true });
  page = { ...(await import('./presence.ts')), ...(await import('./reloading.ts')) };
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function leaveAndReturn() {
  page.isPageHere.set(false);
  vi.advanceTimersByTime(60_000);
  expect(reload).not.toHaveBeenCalled();
  page.isPageHere.set(true);
}

it('loads a page anew on its return, if a script failed as it was left', () => {
  page.noteFailure();
  leaveAndReturn();
  expect(reload).toHaveBeenCalledOnce();
});

it('does so too when it hears of the failure just after its return, and from a worker', () => {
  const worker = new EventTarget();
  page.watchForTrouble(worker);
  leaveAndReturn();
  expect(reload).not.toHaveBeenCalled();
  const data = { trouble: { failedAt: Date.now(), holdsUnsaved: false } };
  worker.dispatchEvent(new MessageEvent('message', { data }));
  expect(reload).toHaveBeenCalledOnce();
});

it('leaves a page alone whose failures had nothing to do with leaving', () => {
  page.noteFailure();
  vi.advanceTimersByTime(20_000);
  leaveAndReturn();
  vi.advanceTimersByTime(20_000);
  page.noteFailure();
  expect(reload).not.toHaveBeenCalled();
});

it.each([
  ['holds what storage has refused', () => page.noteUnsaved()],
  ['could not be loaded again', () => vi.stubGlobal('navigator', { onLine: false })],
])('leaves a page alone that %s', (_, prepare) => {
  prepare();
  page.noteFailure();
  leaveAndReturn();
  expect(reload).not.toHaveBeenCalled();
});
