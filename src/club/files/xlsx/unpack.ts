import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { FILE_LIMITS, FileRefusal, refuseFile } from '../common/findings.ts';

/** A file inside the workbook, in the pieces in which it was unpacked. */
export type Part = readonly Uint8Array[];

const WANTED = /^xl\/(?:worksheets\/|_rels\/)?[^/]+\.(?:xml|rels)$|^content\.xml$/;
/** Deflate packs about a thousand to one at best, so one step unpacks to 8 MB at most. */
const STEP = 8192;

export function partName(path: string): string {
  return path.replaceAll('\\', '/').replace(/^\//, '').toLowerCase();
}

function declaredSize(zip: Uint8Array): number {
  let size = 0;
  unzipSync(zip, {
    filter({ name, originalSize }): boolean {
      if (WANTED.test(partName(name))) size += originalSize;
      return false;
    },
  });
  return size;
}

function unpackCounting(zip: Uint8Array): Map<string, Part> {
  const parts = new Map<string, Part>();
  let size = 0;
  let failure: Error | null = null;
  const unzip = new Unzip((file) => {
    if (!WANTED.test(partName(file.name))) return;
    const pieces: Uint8Array[] = [];
    parts.set(partName(file.name), pieces);
    file.ondata = (error, piece): void => {
      failure ??= error;
      if (error) return;
      size += piece.length;
      pieces.push(piece);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < zip.length; start += STEP) {
    unzip.push(zip.subarray(start, start + STEP), start + STEP >= zip.length);
    if (failure) throw failure;
    if (size > FILE_LIMITS.unpackedBytes) refuseFile('unpacks-too-large');
  }
  return parts;
}

/** A zip may lie about its sizes, so the bytes are counted as they come out too. */
export function unpack(zip: Uint8Array): Map<string, Part> {
  try {
    if (declaredSize(zip) > FILE_LIMITS.unpackedBytes) refuseFile('unpacks-too-large');
    return unpackCounting(zip);
  } catch (error) {
    if (error instanceof FileRefusal) throw error;
    return refuseFile('damaged-workbook');
  }
}
