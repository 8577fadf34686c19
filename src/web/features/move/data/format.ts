import * as z from 'zod/mini';
import { listOf } from '../../../../history/check.ts';
import { type Bundle, type DocumentFault, readDocument } from '../../../../input/document.ts';
import { ITEMS_IN_BUNDLE } from './part.ts';

/** A new part needs no new version. A change to the items of a part does. */
export const FORMAT = { name: 'stikk-move', version: 1, largestMb: 200 };

const MOST_BUNDLES = 4000;

export interface FileContent {
  /** The address of the server that its seats and clubs belong to. */
  readonly server: string | null;
  readonly parts: ReadonlyMap<string, readonly Bundle[]>;
}

/** A match that has gone two ways under one id is two items. */
const COUNT = z.int().check(z.gte(0), z.lte(2 * ITEMS_IN_BUNDLE));
const BUNDLE = z.object({ count: COUNT, data: z.string() });
const BUNDLES = listOf(BUNDLE, MOST_BUNDLES);
const SERVER = z.string().check(z.regex(/^https?:\/\/[\w.:[\]-]{1,260}$/));
const CONTENT = z.object({ server: z.nullable(SERVER), parts: z.record(z.string(), BUNDLES) });

export async function readMoveFile(file: Blob): Promise<FileContent | { fault: DocumentFault }> {
  const document = await readDocument(file, FORMAT);
  if ('fault' in document) return document;
  const content = CONTENT.safeParse(document.fields).data;
  if (!content) return { fault: { code: 'cut-off' } };
  return { server: content.server, parts: new Map(Object.entries(content.parts)) };
}
