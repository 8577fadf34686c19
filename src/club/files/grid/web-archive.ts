// A web page saved as a single file (.mhtml), which is how Chrome on Android saves every page.
import { decodeBytes } from '../../../input/files.ts';

const HEAD_LENGTH = 4000;
const BOUNDARY = /^Content-Type: multipart\/related;[^<]*?boundary="([^"]+)"/im;
const FIRST_BODY = /^Content-Transfer-Encoding: quoted-printable\r?\n(?:.+\r?\n)*\r?\n/im;

function unquoted(text: string): Uint8Array {
  const bytes = text
    .replace(/=\r?\n/g, '')
    .replace(/=([\dA-F]{2})/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  return new Uint8Array(bytes.length).map((_, place) => bytes.charCodeAt(place));
}

/** The page itself, which is the archive's first part; or null, if the text is no archive. */
export function pageInArchive(text: string): string | null {
  const head = text.slice(0, HEAD_LENGTH);
  const boundary = BOUNDARY.exec(head)?.[1];
  const start = FIRST_BODY.exec(head);
  if (!boundary || !start) return null;
  const [body = ''] = text.slice(start.index + start[0].length).split(`--${boundary}`, 1);
  return decodeBytes(unquoted(body));
}
