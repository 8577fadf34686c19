// The first steps in reading a file that a user has chosen.
import { decodeText } from '../../club/files/decode.ts';

/** Null for a file that is not text. Rejects if the browser cannot read it. */
export async function textOf(file: Blob): Promise<string | null> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return decodeText(bytes);
  } catch {
    return null;
  }
}

/** Undefined for text that is not JSON. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
