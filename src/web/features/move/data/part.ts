// What a store gives in order to be moved.
import type { Bundle } from '../../../../input/document.ts';
import type { Fate, Thing, Verdict } from '../../../../move/verdict.ts';
import type { LocalStore, LocalValue } from '../../../platform/local-store.ts';
import { bundleOf, itemsIn } from '../../../platform/storage/bundles.ts';
import type { Taken } from '../../club/data/device-transfer.ts';
import type { Source } from './source.ts';

export interface PartVerdict extends Verdict {
  /** For a club kept on this device, which has sentences of its own. */
  readonly taken?: Taken;
}

export interface SavedPart {
  readonly bundles: readonly Bundle[];
  /** False if storage would not give all that it has. */
  readonly isWhole: boolean;
  /** How many to tell of, if that is not all the items. */
  readonly count?: number;
  /** Called once the file has left the app. */
  onKept?(): void;
}

export interface StorePart {
  /** Its name in the file, which never changes. */
  readonly name: string;
  /** What its items are called on the screen. Null for what is not worth a word. */
  readonly thing: Thing | null;
  /** The names of the stores that it carries. */
  readonly stores: readonly string[];
  save(onProgress: (share: number) => void): Promise<SavedPart>;
  /** Null if the bundle is damaged. */
  load(bundle: Bundle, source: Source): Promise<readonly PartVerdict[] | null>;
}

export const ITEMS_IN_BUNDLE = 25;

export function inBatches<Item>(items: readonly Item[]): Item[][] {
  const length = Math.ceil(items.length / ITEMS_IN_BUNDLE);
  return Array.from({ length }, (_, batch) =>
    items.slice(batch * ITEMS_IN_BUNDLE, (batch + 1) * ITEMS_IN_BUNDLE),
  );
}

interface PagePart extends Pick<StorePart, 'name' | 'thing' | 'stores'> {
  items(): readonly unknown[];
  isWhole?(): boolean;
  /** Merges one item, which may be anything. */
  take(item: unknown, source: Source): Promise<readonly PartVerdict[]> | readonly PartVerdict[];
}

/** A part whose store is on the page. */
export function pagePart({ items, isWhole, take, ...part }: PagePart): StorePart {
  return {
    ...part,
    async save(): Promise<SavedPart> {
      const bundles = await Promise.all(inBatches(items()).map(bundleOf));
      return { bundles, isWhole: isWhole?.() ?? true };
    },
    async load(bundle: Bundle, source: Source): Promise<PartVerdict[] | null> {
      const given = await itemsIn(bundle);
      const verdicts: PartVerdict[] = [];
      for (const item of given ?? []) verdicts.push(...(await take(item, source)));
      return given && verdicts;
    },
  };
}

export function isReadable<Value>(store: LocalStore<Value>): boolean {
  return [...store.records.get().values()].every(({ problem }) => !problem);
}

/** A record that storage has refused lives on in this tab, so it is offered again. */
export function onceStored<Value>(store: LocalStore<Value>, id: string, fate: Fate): Fate {
  if (store.unsaved.get().has(id)) store.change(id, (value) => value);
  return store.unsaved.get().has(id) ? 'not-stored' : fate;
}

/** As `onceStored`, for a store of one list. */
export function onceListed<Value>(list: LocalValue<Value>, fate: Fate): Fate {
  if (!list.saved.get()) list.store(list.get());
  return list.saved.get() ? fate : 'not-stored';
}
