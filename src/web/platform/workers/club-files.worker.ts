import '../../../input/no-eval.ts';
import { expose } from 'comlink';
import { localDay } from '../../../club/day.ts';
import { FILE_LIMITS } from '../../../club/files/common/findings.ts';
import { type Reading, readClubFile } from '../../../club/files/read.ts';
import type { TableOptions } from '../../../club/files/roles/tables.ts';
import { writeClubFile } from '../../../club/files/write.ts';
import { clubPage, type PublishedClub } from '../../../club/page/page.ts';
import type { Language } from '../../../words/language.ts';

async function read(source: Blob | string, given: TableOptions): Promise<Reading> {
  const options = { ...given, today: localDay(new Date()) };
  if (typeof source === 'string') return readClubFile(source, options);
  // One byte past the limit is enough to have the file refused.
  const bytes = await source.slice(0, FILE_LIMITS.bytes + 1).arrayBuffer();
  return readClubFile(new Uint8Array(bytes), options);
}

function writePage(club: PublishedClub, language: Language): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(clubPage(club, language, localDay(new Date())));
}

const service = { read, write: writeClubFile, writePage };
export type FileService = typeof service;

expose(service);
