// Solo matches, and the history with its reviews. Only the workers see inside the bundles.
import type { Bundle } from '../../../../input/document.ts';
import { askHistory, askSolo } from '../../../platform/services.ts';
import { inBatches, type SavedPart, type StorePart } from '../data/part.ts';

async function save(onProgress: (share: number) => void): Promise<SavedPart> {
  const unsaved = await askSolo((solo) => solo.bundleUnsaved());
  const listed = await askHistory((history) => history.listMatches());
  const batches = inBatches(listed.items.filter(({ id }) => !unsaved.ids.includes(id)));
  const bundles: Bundle[] = [...unsaved.bundles];
  let { isWhole } = listed;
  for (const [done, batch] of batches.entries()) {
    onProgress(done / batches.length);
    const bundled = await askHistory((history) => history.bundleMatches(batch));
    bundles.push(...bundled.items);
    isWhole &&= bundled.isWhole;
  }
  return { bundles, isWhole };
}

export const matchesPart: StorePart = {
  name: 'matches',
  thing: 'match',
  stores: ['stikk', 'stikk-history'],
  save,
  load: (bundle) => askHistory((history) => history.takeMatches(bundle)),
};
