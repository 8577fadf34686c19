// A few items as compressed text. A page can pass a bundle on without seeing the cards in it.

import type { Bundle } from '../../../input/document.ts';

/** A call takes only so many arguments. */
const BYTES_AT_ONCE = 8192;

function base64Of(bytes: Uint8Array): string {
  const pieces: string[] = [];
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE) {
    pieces.push(String.fromCharCode(...bytes.subarray(start, start + BYTES_AT_ONCE)));
  }
  return btoa(pieces.join(''));
}

export async function bundleOf(items: readonly unknown[]): Promise<Bundle> {
  const json = new Blob([JSON.stringify(items)]);
  const zipped = new Response(json.stream().pipeThrough(new CompressionStream('gzip')));
  return { count: items.length, data: base64Of(new Uint8Array(await zipped.arrayBuffer())) };
}

/** So much can swell to about a thousand times its size before the limit is looked at. */
const SLICE_BYTES = 4096;

function slicesOf(bytes: Uint8Array<ArrayBuffer>): ReadableStream<BufferSource> {
  let start = 0;
  return new ReadableStream({
    pull(stream): void {
      if (start >= bytes.length) stream.close();
      else stream.enqueue(bytes.subarray(start, start + SLICE_BYTES));
      start += SLICE_BYTES;
    },
  });
}

async function unzip(data: string, largestMb: number): Promise<string> {
  const bytes = Uint8Array.from(atob(data), (sign) => sign.charCodeAt(0));
  const reader = slicesOf(bytes).pipeThrough(new DecompressionStream('gzip')).getReader();
  const decoder = new TextDecoder();
  let text = '';
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    text += decoder.decode(read.value, { stream: true });
    if (text.length <= largestMb * 1_000_000) continue;
    await reader.cancel();
    throw new RangeError('The bundle is too large');
  }
  return text;
}

const LARGEST_BUNDLE_MB = 30;

/** Null for a bundle that is damaged, or swells past the limit. */
export async function itemsIn(
  bundle: Bundle,
  largestMb = LARGEST_BUNDLE_MB,
): Promise<unknown[] | null> {
  try {
    const items: unknown = JSON.parse(await unzip(bundle.data, largestMb));
    return Array.isArray(items) && items.length === bundle.count ? items : null;
  } catch {
    return null;
  }
}
