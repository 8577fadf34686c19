// Merges a file into this browser.
import { proxy } from 'comlink';
import type { FileFault } from '../../../history/file.ts';
import type { Bundle } from '../../../input/document.ts';
import type { Fate } from '../../../move/verdict.ts';
import { askForLastingStorage } from '../../platform/lasting.ts';
import { askHistory } from '../../platform/services.ts';
import type { OldCopy } from '../../platform/workers/moving.ts';
import { sendWaiting } from '../pad/outbox.ts';
import { type FileContent, readMoveFile } from './data/format.ts';
import type { PartVerdict, StorePart } from './data/part.ts';
import { Source } from './data/source.ts';
import { PARTS } from './parts/list.ts';

export interface LoadReport {
  readonly verdicts: readonly PartVerdict[];
  readonly server: string | null;
  /** The file has a part that a later Stikk has added. */
  readonly hasUnknownPart: boolean;
}

export type Loaded = LoadReport | { readonly fault: FileFault };

type OnProgress = (share: number) => void;

async function loadBundle(
  part: StorePart,
  bundle: Bundle,
  source: Source,
): Promise<readonly PartVerdict[]> {
  const { thing } = part;
  const allAre = (fate: Fate): PartVerdict[] =>
    thing ? Array(bundle.count).fill({ thing, fate }) : [];
  return (await part.load(bundle, source).catch(() => allAre('not-stored'))) ?? allAre('damaged');
}

async function merge({ server, parts }: FileContent, onProgress: OnProgress): Promise<LoadReport> {
  const source = new Source(server);
  const steps = PARTS.flatMap(
    (part) => parts.get(part.name)?.map((bundle) => ({ part, bundle })) ?? [],
  );
  const verdicts: PartVerdict[] = [];
  for (const [done, { part, bundle }] of steps.entries()) {
    onProgress(done / steps.length);
    verdicts.push(...(await loadBundle(part, bundle, source)));
  }
  const hasUnknownPart = [...parts.keys()].some((name) =>
    PARTS.every((part) => part.name !== name),
  );
  return { verdicts, server, hasUnknownPart };
}

async function loadOldCopy(file: Blob, onProgress: OnProgress): Promise<Loaded> {
  const taken = await askHistory<OldCopy>((history) =>
    history.takeOldCopy(file, proxy(onProgress)),
  );
  return 'fault' in taken ? taken : { ...taken, server: null, hasUnknownPart: false };
}

async function load(file: Blob, onProgress: OnProgress): Promise<Loaded> {
  const content = await readMoveFile(file);
  if (!('fault' in content)) return merge(content, onProgress);
  return content.fault.code === 'foreign' ? loadOldCopy(file, onProgress) : content;
}

export async function loadFile(file: Blob, onProgress: OnProgress): Promise<Loaded> {
  const loaded = await load(file, onProgress).catch(
    (): Loaded => ({ fault: { code: 'unreadable' } }),
  );
  if ('fault' in loaded) return loaded;
  askForLastingStorage();
  void sendWaiting();
  return loaded;
}
