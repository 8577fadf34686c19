// A JSON file that begins with the name of its format and its version.
import { type InputFile, jsonIn, textOf } from './files.ts';

export interface DocumentFormat {
  readonly name: string;
  readonly version: number;
  readonly largestMb: number;
}

export type DocumentFault =
  | { readonly code: 'foreign' | 'newer' | 'cut-off' | 'unreadable' }
  | { readonly code: 'too-large'; readonly largestMb: number };

/** Some items in a document, in a form that shows nothing of them. */
export interface Bundle {
  readonly count: number;
  /** A JSON list, gzipped, as base 64. Gzip's checksum shows any damage. */
  readonly data: string;
}

type Reading = { readonly fields: Record<string, unknown> } | { readonly fault: DocumentFault };

const HEAD_BYTES = 256;
const HEAD = /^\s*\{\s*"format"\s*:\s*"([^"]*)"(?:\s*,\s*"version"\s*:\s*(\d+))?/;
const OBJECT_START = /^\s*(\{|$)/;

async function headOf(file: InputFile): Promise<string | null> {
  return textOf(file.slice(0, HEAD_BYTES));
}

/** The format that a file begins by naming, if it does. */
export async function formatNamedIn(file: InputFile): Promise<string | undefined> {
  return (await headOf(file))?.match(HEAD)?.[1];
}

async function read(file: InputFile, format: DocumentFormat): Promise<Reading> {
  if (file.size === 0) return { fault: { code: 'cut-off' } };
  // The head is enough to refuse most files, whatever their size.
  const head = await headOf(file);
  const [, name, version] = head?.match(HEAD) ?? [];
  const mayBeOurs = name === undefined ? OBJECT_START.test(head ?? '-') : name === format.name;
  if (!mayBeOurs) return { fault: { code: 'foreign' } };
  if (Number(version) > format.version) return { fault: { code: 'newer' } };
  const { largestMb } = format;
  if (file.size > largestMb * 1_000_000) return { fault: { code: 'too-large', largestMb } };

  const fields = Object(jsonIn((await textOf(file)) ?? ''));
  if (fields.format !== format.name) return { fault: { code: name ? 'cut-off' : 'foreign' } };
  if (fields.version > format.version) return { fault: { code: 'newer' } };
  return fields.version >= 1 ? { fields } : { fault: { code: 'cut-off' } };
}

export function readDocument(file: InputFile, format: DocumentFormat): Promise<Reading> {
  return read(file, format).catch(() => ({ fault: { code: 'unreadable' } }));
}
