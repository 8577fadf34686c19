import { type Observable, observable } from '../ui/observable.ts';

const VERSION = 1;

/** `newer` was written by a later version. Neither it nor `damaged` is ever written over. */
type Kept<Value> =
  | { readonly value: Value; readonly problem?: undefined }
  | { readonly value?: undefined; readonly problem: 'newer' | 'damaged' };

/** Records in localStorage, a key each, so that tabs at work on two of them never collide. */
export interface Drawer<Value> {
  readonly records: Observable<ReadonlyMap<string, Kept<Value>>>;
  /** The ids whose latest state the browser refused to keep. They live on in this tab. */
  readonly unsaved: Observable<ReadonlySet<string>>;
  /** What is stored this instant, which another tab may just have written. */
  read(id: string): Kept<Value> | undefined;
  /** Gives `change` the stored value, and stores what it returns, if anything. */
  change(id: string, change: (stored: Value | undefined) => Value | undefined): void;
  remove(id: string): void;
}

/** Browsers may refuse any use of storage, even a look at it. */
function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function openDrawer<Value>(
  prefix: string,
  check: (stored: unknown) => Value | null,
): Drawer<Value> {
  const held = new Map<string, Value>();
  const unsaved = observable<ReadonlySet<string>>(new Set());
  const records = observable(readAll());

  function read(id: string): Kept<Value> | undefined {
    const heldValue = held.get(id);
    if (heldValue !== undefined) return { value: heldValue };
    const json = attempt(() => localStorage.getItem(prefix + id));
    if (!json) return undefined;
    const stored = attempt(() => JSON.parse(json));
    if (stored?.version > VERSION) return { problem: 'newer' };
    const value = stored?.version === VERSION ? check(stored.value) : null;
    return value === null ? { problem: 'damaged' } : { value };
  }

  function readAll(): ReadonlyMap<string, Kept<Value>> {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const ids = keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
    const all = new Map<string, Kept<Value>>();
    for (const id of [...ids, ...held.keys()]) {
      const kept = read(id);
      if (kept) all.set(id, kept);
    }
    return all;
  }

  /** Reads one record anew, and tells whoever shows it. */
  function publish(id: string): void {
    const all = new Map(records.get());
    const kept = read(id);
    if (kept) all.set(id, kept);
    else all.delete(id);
    unsaved.set(new Set(held.keys()));
    records.set(all);
  }

  function write(id: string, value: Value): void {
    try {
      localStorage.setItem(prefix + id, JSON.stringify({ version: VERSION, value }));
      held.delete(id);
    } catch {
      held.set(id, value);
    }
  }

  window.addEventListener('storage', ({ key }) => {
    if (key === null) records.set(readAll());
    else if (key.startsWith(prefix)) publish(key.slice(prefix.length));
  });
  // A page that comes back from the browser's history has missed those events.
  window.addEventListener('pageshow', ({ persisted }) => {
    if (persisted) records.set(readAll());
  });

  return {
    records,
    unsaved,
    read,
    change(id: string, change: (stored: Value | undefined) => Value | undefined): void {
      const kept = read(id);
      const value = kept?.problem ? undefined : change(kept?.value);
      if (value !== undefined) write(id, value);
      publish(id);
    },
    remove(id: string): void {
      held.delete(id);
      attempt(() => localStorage.removeItem(prefix + id));
      publish(id);
    },
  };
}
