import { expect, it } from 'vitest';
import { folderAddress } from '../site/paths.ts';
import { findLink } from './any.ts';
import { seal } from './envelope.ts';

const CLUB = 'https://stikk.example.org/club/aB-3_x#edit=K-e_y9';
const SEAT = 'http://192.168.1.20:4747/table/T1#seat=S-1&host=H_2';
const DEAL = seal('deal', () => {});
const wrapped = (link) => `https://mail.example.com/go/?url=${encodeURIComponent(link)}&data=05`;

const ARRIVALS = {
  'as it is': (link) => link,
  'amid a message': (link) => `Kom i klub/ved bordet: (${link}). Vi ses!`,
  'in quotes': (link) => `»${link}«`,
  'in angle brackets': (link) => ` <${link}>\n`,
  'with its # escaped': (link) => link.replace('#', '%23'),
  'with a tracker': (link) => link.replace('#', '?fbclid=Iw-1#'),
  'from a web page': (link) => link.replace('&', '&amp;'),
  'without its beginning': (link) => link.replace(/^https?:../, ''),
  'wrapped by a mail service': wrapped,
  'wrapped twice': (link) => wrapped(wrapped(link)),
};

it.each(Object.keys(ARRIVALS))('finds each kind of link %s', (how) => {
  const find = (link) => findLink(ARRIVALS[how](link)).value;
  expect(find(CLUB)).toEqual({
    path: '/club/aB-3_x#edit=K-e_y9',
    keptAt: { kind: 'club', host: 'stikk.example.org', url: CLUB },
  });
  expect(find(SEAT)).toEqual({
    path: '/table/T1#seat=S-1&host=H_2',
    keptAt: { kind: 'table', host: '192.168.1.20:4747', url: SEAT },
  });
  expect(find('https://example.org/table/T1#host=H_2').path).toBe('/table/T1#host=H_2');
  expect(find(`https://example.org${DEAL}`)).toEqual({ path: DEAL });
});

it.each(['sprøyte.no', 'kortklubben-blåbær.dk', 'min_pc.local:4747'])(
  'leads to %s, and not to a host that its name ends in',
  (host) => {
    const link = `https://${host}/club/a#edit=K`;
    for (const arrive of Object.values(ARRIVALS)) {
      expect(findLink(arrive(link)).value.keptAt.host).toBe(host);
    }
  },
);

it('takes no folder for a host', () => {
  expect(findLink('https://a.dk/old.no/club/a#edit=K')).toEqual({ problem: 'not-a-link' });
});

it('finds links to plain files, and to a tab of a club', () => {
  const inFolder = (path) => `https://example.org${folderAddress('/club/stikk/', path)}`;
  expect(findLink(inFolder(DEAL)).value).toEqual({ path: DEAL });
  expect(findLink(inFolder('/club/c1')).value.keptAt.url).toBe(inFolder('/club/c1'));
  expect(findLink('https://a.dk/club/c1/files?game=hearts').value.path).toBe('/club/c1');
});

it.each([
  ['https://a.dk/stikk/?at=club/device.c1', 'device', '/club/device.c1'],
  ['https://a.dk/api/pages/p1', 'page', '/api/pages/p1'],
])('knows %s as a %s', (url, kind, path) => {
  expect(findLink(`${url}.`).value).toEqual({ path, keptAt: { kind, host: 'a.dk', url } });
});

it.each(['', 'hej', 'https://example.org/', 'our/club/rules', 'javascript:x/club/a', '/club/a'])(
  'leads nowhere but to a web address for %j',
  (text) => {
    expect(findLink(text)).toEqual({ problem: 'not-a-link' });
  },
);

it('says when a link to cards in a folder is cut off', () => {
  const link = `https://example.org${folderAddress('/club/stikk/', DEAL)}`;
  expect(findLink(link.slice(0, -3))).toEqual({ problem: 'cut-off' });
  expect(findLink(link.split('#')[0])).toEqual({ problem: 'cut-off' });
});
