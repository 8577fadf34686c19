// The copies of the history that earlier versions saved.
import { type DocumentFault, readDocument } from '../input/document.ts';
import type { InputFile } from '../input/files.ts';
import { checkMatch, type MatchFault } from './check.ts';
import type { Filed } from './kept.ts';

const FORMAT = { name: 'stikk-history', version: 1, largestMb: 100 };
const MATCHES_BETWEEN_REPORTS = 25;

/** Matches count from 1. */
export type FileFault = DocumentFault | (MatchFault & { readonly match: number });

type Reading = { readonly filed: readonly Filed[] } | { readonly fault: FileFault };

/** Plays every record through by the rules. One fault refuses the whole file. */
export async function readHistoryFile(
  file: InputFile,
  onProgress: (share: number) => unknown,
): Promise<Reading> {
  const document = await readDocument(file, FORMAT);
  if ('fault' in document) return document;
  const { matches } = document.fields;
  if (!Array.isArray(matches)) return { fault: { code: 'cut-off' } };
  const filed: Filed[] = [];
  for (const [index, match] of matches.entries()) {
    const checked = checkMatch(match);
    if ('code' in checked) return { fault: { ...checked, match: index + 1 } };
    filed.push(checked);
    // A long file is not to be held twice over.
    matches[index] = null;
    if (filed.length % MATCHES_BETWEEN_REPORTS > 0) continue;
    await onProgress(filed.length / matches.length);
  }
  return { filed };
}
