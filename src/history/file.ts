import { type InputFile, jsonIn, textOf } from '../input/files.ts';
import { checkMatch, type FileFault, LARGEST_COPY_MB } from './check.ts';
import type { Filed, KeptMatch, MatchSummary } from './kept.ts';

const FORMAT = 'stikk-history';
const FILE_VERSION = 1;
const LARGEST_FILE = LARGEST_COPY_MB * 1_000_000;
/** Under half the limit, so that even a copy saved as UTF-16 can be imported. */
const LARGEST_PART = 0.49 * LARGEST_FILE;
const HEAD_BYTES = 256;
const HEAD = new RegExp(`"format"\\s*:\\s*"${FORMAT}"\\s*,\\s*"version"\\s*:\\s*(\\d+)`);
const MATCHES_BETWEEN_REPORTS = 25;

type Reading = { readonly filed: readonly Filed[] } | { readonly fault: FileFault };

function textOfFile(lines: readonly string[]): string {
  const head = `{"format":"${FORMAT}","version":${FILE_VERSION},"matches":[\n`;
  return `${head}${lines.join(',\n')}\n]}\n`;
}

/** One file, or as many as it takes for each to be imported again. */
export async function writeHistoryFiles<File>(
  entries: readonly MatchSummary[],
  read: (id: string) => Promise<KeptMatch | undefined>,
  makeFile: (text: string) => File,
  largestPart: number = LARGEST_PART,
): Promise<File[]> {
  const files: File[] = [];
  let lines: string[] = [];
  let length = 0;
  for (const { id, loss } of entries) {
    const match = await read(id);
    if (!match) continue;
    const line = JSON.stringify({ ...match, finished: undefined, loss });
    if (length > 0 && length + line.length > largestPart) {
      files.push(makeFile(textOfFile(lines)));
      [lines, length] = [[], 0];
    }
    lines.push(line);
    length += line.length;
  }
  return [...files, makeFile(textOfFile(lines))];
}

async function matchesIn(file: InputFile): Promise<unknown[] | FileFault> {
  // The head is enough to refuse a later version, whatever its size and form.
  const headVersion = (await textOf(file.slice(0, HEAD_BYTES)))?.match(HEAD)?.[1];
  if (Number(headVersion) > FILE_VERSION) return { code: 'newer' };
  if (file.size > LARGEST_FILE) return { code: 'too-large' };
  const whole = jsonIn((await textOf(file)) ?? '');
  const { format, version, matches }: Record<string, unknown> = Object(whole);
  if (format !== FORMAT) return { code: headVersion ? 'cut-off' : 'not-history' };
  if (Number(version) > FILE_VERSION) return { code: 'newer' };
  return version === FILE_VERSION && Array.isArray(matches) ? matches : { code: 'cut-off' };
}

/** Plays every record through by the rules. One fault refuses the whole file. */
export async function readHistoryFile(
  file: InputFile,
  onProgress: (share: number) => unknown,
): Promise<Reading> {
  const matches = await matchesIn(file).catch((): FileFault => ({ code: 'unreadable' }));
  if (!Array.isArray(matches)) return { fault: matches };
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
