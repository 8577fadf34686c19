import { type Observable, observable } from './observable.ts';

interface StoredList<Item> {
  readonly items: Observable<readonly Item[]>;
  /** False once the browser has refused to keep a change. */
  readonly saved: Observable<boolean>;
  store(items: readonly Item[]): void;
}

/** A versioned list in localStorage under `stikk.NAME`, which follows other tabs. */
export function storedList<Item extends { readonly id: string }>(
  name: string,
  version: number,
): StoredList<Item> {
  const key = `stikk.${name}`;

  /** Null for what this version cannot read, which is then never overwritten. */
  function readStored(): readonly Item[] | null {
    try {
      const stored = JSON.parse(localStorage.getItem(key) ?? 'null');
      if (stored === null) return [];
      if (stored.version > version) return null;
      return stored[name].filter((item: Item) => typeof item?.id === 'string');
    } catch {
      return null;
    }
  }
  const read = (): readonly Item[] => readStored() ?? [];

  const items = observable(read());
  const saved = observable(true);
  window.addEventListener('storage', (event) => {
    if (event.key === key) items.set(read());
  });
  // A page that comes back from the browser's history has missed those events.
  window.addEventListener('pageshow', ({ persisted }) => {
    if (persisted && saved.get()) items.set(read());
  });

  function store(list: readonly Item[]): void {
    items.set(list);
    try {
      if (readStored() === null) saved.set(false);
      else localStorage.setItem(key, JSON.stringify({ version, [name]: list }));
    } catch {
      saved.set(false);
    }
  }
  return { items, saved, store };
}
