// Text files as people save them.

/** Bytes 0x80 to 0x9f. Node 20's decoder takes them for control characters. */
const WINDOWS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
/** Bytes 0x80 to 0xa5 of code page 850, in which Excel saves "CSV (MS-DOS)". */
const DOS = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑ';

/** Each old encoding is known by its Nordic letters. */
const NORDIC_BYTES = {
  windows: [0xe6, 0xf8, 0xe5, 0xc6, 0xd8, 0xc5, 0xe9, 0xf6, 0xe4, 0xfc],
  mac: [0xbe, 0xbf, 0x8c, 0xaf, 0x81],
  dos: [0x91, 0x9b, 0x86, 0x9d, 0x8f],
};

function countOf(bytes: Uint8Array, wanted: readonly number[]): number {
  return bytes.reduce((count, byte) => count + Number(byte > 0x7f && wanted.includes(byte)), 0);
}

function decodeWith(upper: string, bytes: Uint8Array): string {
  const codes = Uint16Array.from(bytes, (byte) => upper.charCodeAt(byte - 0x80) || byte);
  return new TextDecoder('utf-16le').decode(codes);
}

/** A file that two programs have written to may hold UTF-8 among its Windows letters. */
function mendStrayUtf8(text: string): string {
  return text.replace(/^ï»¿/, '').replace(/Ã(.)/g, (pair, second: string) => {
    const place = WINDOWS.indexOf(second);
    const byte = place < 0 ? second.charCodeAt(0) : 0x80 + place;
    return byte >= 0x80 && byte <= 0xbf ? String.fromCharCode(byte + 0x40) : pair;
  });
}

function decodeOld(bytes: Uint8Array): string {
  const windows = countOf(bytes, NORDIC_BYTES.windows);
  const mac = countOf(bytes, NORDIC_BYTES.mac);
  // On Windows 0x91 opens a quotation, which 0x92 closes.
  const dos =
    countOf(bytes, NORDIC_BYTES.dos) - Math.min(countOf(bytes, [0x91]), countOf(bytes, [0x92]));
  if (windows > 0 || mac + dos === 0) return mendStrayUtf8(decodeWith(WINDOWS, bytes));
  return mac >= dos ? new TextDecoder('macintosh').decode(bytes) : decodeWith(DOS, bytes);
}

function wideEncodingOf(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 200);
  const isMostlyZero = (parity: number): boolean =>
    start.filter((byte, place) => byte === 0 && place % 2 === parity).length > start.length / 3;
  if (isMostlyZero(1)) return 'utf-16le';
  return isMostlyZero(0) ? 'utf-16be' : null;
}

function decodeNarrow(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeOld(bytes);
  }
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells a file from text
const NOT_TEXT = /[\0-\x08]|^\s*(%PDF|\{\\rtf|<(!doctype|html|\?xml|table))/i;

export function decodeBytes(bytes: Uint8Array): string {
  const wide = wideEncodingOf(bytes);
  return wide ? new TextDecoder(wide).decode(bytes) : decodeNarrow(bytes);
}

export function isPlainText(text: string): boolean {
  return !NOT_TEXT.test(text.slice(0, 64)) && !text.includes('\0');
}

/** What is used of a browser's `File`. */
export interface InputFile {
  readonly size: number;
  slice(start: number, end: number): InputFile;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** Null for a file that is not text. Rejects if it cannot be read. */
export async function textOf(file: InputFile): Promise<string | null> {
  const text = decodeBytes(new Uint8Array(await file.arrayBuffer()));
  return isPlainText(text) ? text : null;
}

/** Undefined for text that is not JSON. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
