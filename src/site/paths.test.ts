import { expect, it } from 'vitest';
import { servedPage } from './page.ts';
import { folderAddress, pathInQuery, withHashRestored } from './paths.ts';

it.each([
  ['/', '/sub/'],
  ['/pad?club=a', '/sub/?at=pad&club=a'],
  ['/club/a%26b/files?name=%C3%85se#edit=k', '/sub/?at=club/a%2526b/files&name=%C3%85se#edit=k'],
])('carries %s in the query of %s', (path, address) => {
  expect(folderAddress('/sub/', path)).toBe(address);
  const url = new URL(address, 'http://host');
  const { pathname, search } = pathInQuery(url.search);
  expect(pathname + search + url.hash).toBe(path);
});

it('reads a query that a messenger has escaped and added to', () => {
  expect(pathInQuery('?at=rules%2Fhearts&fbclid=1')).toEqual({
    pathname: '/rules/hearts',
    search: '?fbclid=1',
  });
});

it.each([
  ['/club/a%23edit=k', '/club/a#edit=k'],
  ['/table/a%2523seat%253Ds%2526host%253Dh', '/table/a#seat=s&host=h'],
  ['/deal#00x', '/deal#00x'],
  ['/club/a', null],
  ['/%2Fa.dk%23b', null],
  ['/%5Ca.dk%23b', null],
])('restores the # of %s', (pathname, path) => {
  expect(withHashRestored(pathname)).toBe(path);
});

it('names the files of a served page from the root', () => {
  expect(servedPage('<html lang="en"><link href="./a.css"><script src="./a.js">')).toBe(
    '<html data-server lang="en"><link href="/a.css"><script src="/a.js">',
  );
});
