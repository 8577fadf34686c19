// A screen has a path, such as `/club/ID?game=hearts#edit=KEY`. On a server that is its address.
// A host of plain files knows only the folder, so there the path travels as `?at=club/ID`.
import { unescaped } from '../input/escapes.ts';

const PATH_FIELD = 'at';

export interface PathParts {
  readonly pathname: string;
  /** With its `?`, or empty. */
  readonly search: string;
  /** With its `#`, or empty. */
  readonly hash: string;
}

function splitPath(path: string): PathParts {
  const [, pathname = '', search = '', hash = ''] = /^([^?#]*)(\?[^#]*)?(#.*)?$/s.exec(path) ?? [];
  return { pathname, search, hash };
}

/** The address of a path in a folder of plain files. */
export function folderAddress(folder: string, path: string): string {
  const { pathname, search, hash } = splitPath(path);
  if (pathname === '/') return folder + search + hash;
  const screen = encodeURIComponent(pathname.slice(1)).replaceAll('%2F', '/');
  return `${folder}?${PATH_FIELD}=${screen}${search.replace('?', '&')}${hash}`;
}

/** The path that the query of such an address names. */
export function pathInQuery(query: string): Omit<PathParts, 'hash'> {
  const fields = new URLSearchParams(query);
  const screen = fields.get(PATH_FIELD) ?? '';
  fields.delete(PATH_FIELD);
  const rest = fields.toString();
  return { pathname: `/${screen.replace(/^\/+/, '')}`, search: rest && `?${rest}` };
}

/** The path that was meant, if a messenger has escaped its `#`; otherwise null. */
export function withHashRestored(pathname: string): string | null {
  const meant = unescaped(pathname);
  // After a second slash it would be another host's address.
  return /^\/\w.*#/.test(meant) ? meant : null;
}
