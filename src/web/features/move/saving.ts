// Makes the file.
import { sumOf } from '../../../cards/sum.ts';
import { localDay } from '../../../club/day.ts';
import type { Bundle } from '../../../input/document.ts';
import type { Thing } from '../../../move/verdict.ts';
import { FORMAT } from './data/format.ts';
import type { SavedPart } from './data/part.ts';
import { ownServer } from './data/source.ts';
import { PARTS } from './parts/list.ts';

export interface MadeFile {
  readonly file: File;
  readonly counts: ReadonlyMap<Thing, number>;
  /** What storage would not give all of. */
  readonly lacking: readonly Thing[];
  /** Call it once the file has been saved or sent. */
  onKept(): void;
}

const UNREAD: SavedPart = { bundles: [], isWhole: false };

function linesOf(name: string, bundles: readonly Bundle[]): string {
  return `"${name}":[${bundles.map((bundle) => `\n${JSON.stringify(bundle)}`).join()}]`;
}

/** One part that cannot be read must not keep the keys in the others from being saved. */
export async function makeFile(onProgress: (share: number) => void): Promise<MadeFile> {
  const now = new Date();
  const texts: string[] = [];
  const saved: SavedPart[] = [];
  const counts = new Map<Thing, number>();
  const lacking = new Set<Thing>();
  for (const { name, thing, save } of PARTS) {
    const part = await save(onProgress).catch(() => UNREAD);
    saved.push(part);
    if (part.bundles.length > 0) texts.push(linesOf(name, part.bundles));
    if (!thing) continue;
    if (!part.isWhole) lacking.add(thing);
    const count = part.count ?? sumOf(part.bundles, (bundle) => bundle.count);
    if (count > 0) counts.set(thing, (counts.get(thing) ?? 0) + count);
  }
  const head = { format: FORMAT.name, version: FORMAT.version, savedAt: now, server: ownServer() };
  const pieces = [JSON.stringify(head).slice(0, -1), ',"parts":{\n', texts.join(',\n'), '\n}}\n'];
  return {
    // Chrome's share sheet takes a text file, but not one that is called JSON.
    file: new File(pieces, `stikk-${localDay(now)}.txt`, { type: 'text/plain' }),
    counts,
    lacking: [...lacking],
    onKept(): void {
      for (const part of saved) part.onKept?.();
    },
  };
}
