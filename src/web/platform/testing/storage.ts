import { vi } from 'vitest';

/** A window whose localStorage holds these values, as JSON unless they are text. */
export function stubStorage(values = {}) {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => (storage[key] = text),
    removeItem: (key) => delete storage[key],
  });
  for (const [key, value] of Object.entries(values)) {
    storage[key] = typeof value === 'string' ? value : JSON.stringify(value);
  }
  vi.stubGlobal('localStorage', storage);
  vi.stubGlobal('window', new EventTarget());
  return storage;
}
