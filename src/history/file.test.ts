import '../web/platform/testing/window.ts';
import { expect, it } from 'vitest';
import { describeFault, en } from '../web/features/history/text.ts';
import { readHistoryFile, writeHistoryFiles } from './file.ts';
import { asFile, historyText, playedMatch } from './testing/matches.ts';

const hearts = await playedMatch('hearts', 1, { assisted: true });
const sproyte = await playedMatch('sproyte', 2, { stoodIn: [{ seat: 0, deal: 1, play: 4 }] });
const TEXT = historyText([hearts, sproyte]);

function read(content) {
  return readHistoryFile(new Blob([content]), () => {});
}

async function complaintAbout(content) {
  return describeFault((await read(content)).fault, en.faults);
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

it('splits a long history into files that can each be read', async () => {
  const loss = { version: 1, points: 4.5, deals: 3 };
  const entries = [hearts, sproyte].map(({ id }) => ({ id, loss }));
  const find = async (id) => [hearts, sproyte].find((match) => match.id === id);
  expect(await writeHistoryFiles(entries, find, asFile)).toHaveLength(1);
  const parts = await Promise.all((await writeHistoryFiles(entries, find, asFile, 100)).map(read));
  expect(parts.map(({ filed }) => filed)).toMatchObject([
    [{ match: hearts, entry: { loss } }],
    [{ match: sproyte, entry: { loss } }],
  ]);
});

it('takes a match of set deals, which ends by their number', async () => {
  const short = { ...hearts, terms: { ...hearts.terms, dealCount: 1 } };
  const { filed } = await read(historyText([{ ...short, records: hearts.records.slice(0, 1) }]));
  expect(filed[0].match.terms.dealCount).toBe(1);
});

it.each([
  ['not-history', ''],
  ['not-history', 'Dato;Vinder'],
  ['not-history', JSON.stringify(hearts.records[0])],
  ['not-history', '['.repeat(100_000)],
  ['not-history', Uint8Array.of(0x50, 0x4b, 3, 4, 0)],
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
  expect(await readHistoryFile(huge, () => {})).toEqual({ fault: { code: 'too-large' } });
});

const [first, ...rest] = hearts.records;
it.each([
  [{ seat: 1 }, `("seat" must be a person's)`],
  [{ id: '../x' }, '("id" is not valid)'],
  [{ playedAt: 1e18 }, '"playedAt" must be at most'],
  [{ loss: { version: 1, points: -1, deals: 1 } }, '("loss.points" must be at least 0)'],
  [{ loss: { version: 1, points: null, deals: 1 } }, '("loss.points" must be a number)'],
  [{ terms: { ...hearts.terms, players: [] } }, '("terms.players" must hold 4 items)'],
  [{ records: [] }, 'too few deals'],
  [{ records: hearts.records.slice(0, -1) }, 'too few deals'],
  [{ records: [...hearts.records, first] }, 'or too many'],
  [{ records: [first, sproyte.records[0]] }, 'Deal 2 has other rules'],
  [
    { records: [{ ...first, plays: first.plays.toReversed() }, ...rest] },
    'Deal 1 cannot be played',
  ],
])('names the match and the fault, case %#', async (change, expected) => {
  const complaint = await complaintAbout(historyText([sproyte, { ...hearts, ...change }]));
  expect(complaint).toContain('Match 2 in the file is damaged.');
  expect(complaint).toContain(expected);
});
