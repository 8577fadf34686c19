// All that the app keeps in localStorage.
import { atom, computed, type ReadableAtom } from 'nanostores';
import { storageName } from './storage/folder.ts';
import { noteUnsaved } from './storage/reloading.ts';

/** `newer` was written by a later version. Neither it nor `damaged` is ever written over. */
type Kept<Value> =
  | { readonly value: Value; readonly problem?: undefined }
  | { readonly value?: undefined; readonly problem: 'newer' | 'damaged' };

export interface StoredFormat<Value> {
  /** Gets undefined for text that is not JSON. */
  read(stored: unknown): Kept<Value>;
  write(value: Value): object;
}

/** `{ version, [field]: … }`. `check` reads this version and the earlier ones, or returns null. */
export function versioned<Value>(
  version: number,
  field: string,
  check: (stored: unknown) => Value | null,
): StoredFormat<Value> {
  return {
    read(stored) {
      const fields = Object(stored);
      if (fields.version > version) return { problem: 'newer' };
      const value = fields.version >= 1 ? check(fields[field]) : null;
      return value === null ? { problem: 'damaged' } : { value };
    },
    write: (value) => ({ version, [field]: value }),
  };
}

/** Records with a key each, so that tabs at work on two of them never collide. */
export interface LocalStore<Value> {
  readonly format: StoredFormat<Value>;
  /** Follows other tabs. */
  readonly records: ReadableAtom<ReadonlyMap<string, Kept<Value>>>;
  /** The ids whose latest state could not be stored. They live on in this tab. */
  readonly unsaved: ReadableAtom<ReadonlySet<string>>;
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

export function localStore<Value>(name: string, format: StoredFormat<Value>): LocalStore<Value> {
  const prefix = storageName(name);
  const held = new Map<string, Value>();
  const unsaved = atom<ReadonlySet<string>>(new Set());
  const records = atom(readAll());

  function readStored(id: string): Kept<Value> | undefined {
    const json = attempt(() => localStorage.getItem(prefix + id));
    return json ? format.read(attempt(() => JSON.parse(json))) : undefined;
  }

  function read(id: string): Kept<Value> | undefined {
    const value = held.get(id);
    return value === undefined ? readStored(id) : { value };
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
    if (held.size > 0) noteUnsaved();
    records.set(all);
  }

  function write(id: string, value: Value): void {
    held.set(id, value);
    if (readStored(id)?.problem) return;
    attempt(() => {
      localStorage.setItem(prefix + id, JSON.stringify(format.write(value)));
      held.delete(id);
    });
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
    format,
    records,
    unsaved,
    read,
    change(id, change) {
      const value = change(read(id)?.value);
      if (value !== undefined) write(id, value);
      publish(id);
    },
    remove(id) {
      held.delete(id);
      attempt(() => localStorage.removeItem(prefix + id));
      publish(id);
    },
  };
}

/** A store of one record. */
export interface LocalValue<Value> extends ReadableAtom<Value> {
  store(value: Value): void;
  /** False while the latest change could not be stored. */
  readonly saved: ReadableAtom<boolean>;
}

export function localValue<Value>(
  key: string,
  format: StoredFormat<Value>,
  empty: Value,
): LocalValue<Value> {
  const { records, unsaved, change } = localStore(key, format);
  return Object.assign(
    computed(records, (all) => all.get('')?.value ?? empty),
    {
      store: (value: Value) => change('', () => value),
      saved: computed(unsaved, (ids) => ids.size === 0),
    },
  );
}

export function localList<Item extends { readonly id: string }>(
  name: string,
  version: number,
): LocalValue<readonly Item[]> {
  const format = versioned<readonly Item[]>(version, name, (list) =>
    Array.isArray(list) ? list.filter((item) => typeof item?.id === 'string') : null,
  );
  return localValue(`stikk.${name}`, format, []);
}
