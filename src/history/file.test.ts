import { expect, it } from 'vitest';
import { readHistoryFile } from './file.ts';
import { historyText, playedMatch } from './testing/matches.ts';

const hearts = await playedMatch('hearts', 1, { assisted: true });
const sproyte = await playedMatch('sproyte', 2, { stoodIn: [{ seat: 0, deal: 1, play: 4 }] });
const TEXT = historyText([hearts, sproyte]);

function read(content) {
  return readHistoryFile(new Blob([content]), () => {});
}

it.each([
  ['as written', TEXT],
  ['with a BOM', `\ufeff${TEXT}`],
  ['indented, with CRLF', JSON.stringify(JSON.parse(TEXT), null, 2).replaceAll('\n', '\r\n')],
  ['as UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['in the Windows encoding', Buffer.from(TEXT, 'latin1')],
  ['with decomposed letters', TEXT.normalize('NFD')],
  ['with control characters in a name', TEXT.replaceAll('Åse', '\\u202eÅse\\u0000')],
  ['with padding', `\n\n ${TEXT} \n\n`],
])('reads a file %s', async (_, content) => {
  expect((await read(content)).filed.map(({ match }) => match)).toEqual([hearts, sproyte]);
});

it('takes a match of set deals, which ends by their number', async () => {
  const short = { ...hearts, terms: { ...hearts.terms, dealCount: 1 } };
  const { filed } = await read(historyText([{ ...short, records: hearts.records.slice(0, 1) }]));
  expect(filed[0].match.terms.dealCount).toBe(1);
});

it.each([
  ['cut-off', ''],
  ['foreign', 'Dato;Vinder'],
  ['foreign', JSON.stringify(hearts.records[0])],
  ['foreign', '['.repeat(100_000)],
  ['foreign', Uint8Array.of(0x50, 0x4b, 3, 4, 0)],
  ['cut-off', TEXT.slice(0, -40)],
  ['cut-off', historyText(null)],
  ['newer', historyText([], 2)],
  ['newer', '{"format": "stikk-history", "version": 2, and then anything'],
  ['newer', '{"version": 2, "format": "stikk-history"}'],
])('refuses as %s, case %#', async (code, content) => {
  expect(await read(content)).toEqual({ fault: { code } });
});

it('refuses a file past the limit without reading it', async () => {
  const huge = { size: 100_000_001, slice: () => new Blob([TEXT.slice(0, 200)]) };
  const { fault } = await readHistoryFile(huge, () => {});
  expect(fault).toEqual({ code: 'too-large', largestMb: 100 });
});

const [first, ...rest] = hearts.records;
const BAD_FIELD = { code: 'bad-field' };
const WRONG_LENGTH = { code: 'wrong-length' };
it.each([
  [{ seat: 1 }, BAD_FIELD],
  [{ id: '../x' }, BAD_FIELD],
  [{ playedAt: 1e18 }, BAD_FIELD],
  [{ loss: { version: 1, points: -1, deals: 1 } }, BAD_FIELD],
  [{ loss: { version: 1, points: null, deals: 1 } }, BAD_FIELD],
  [{ terms: { ...hearts.terms, players: [] } }, BAD_FIELD],
  [{ records: [] }, WRONG_LENGTH],
  [{ records: hearts.records.slice(0, -1) }, WRONG_LENGTH],
  [{ records: [...hearts.records, first] }, WRONG_LENGTH],
  [{ records: [first, sproyte.records[0]] }, { code: 'foreign-deal', deal: 2 }],
  [
    { records: [{ ...first, plays: first.plays.slice(1) }, ...rest] },
    { code: 'bad-deal', deal: 1, cause: { kind: 'play-count', wanted: 52, found: 51 } },
  ],
])('names the match and the fault by codes, case %#', async (change, expected) => {
  const { fault } = await read(historyText([sproyte, { ...hearts, ...change }]));
  expect(fault).toEqual({ match: 2, ...expected });
});
