import { describe, expect, it } from 'vitest';
import { checkRecord, LARGEST_FILE_MB, MOST_RECORDS, readRecordFile } from './record-file.ts';
import { randomRecord, swappingRecord } from './testing/stories.ts';

const hearts = swappingRecord('hearts');
const sproyte = randomRecord('sproyte', 1);
const [first, second] = [hearts, sproyte].map((record) => JSON.stringify(record));

function read(content) {
  return readRecordFile(new Blob([content]));
}

describe('a record file', () => {
  it.each([
    ['clean', `${first}\n${second}\n`],
    ['with a byte-order mark and CRLF', `\ufeff${first}\r\n${second}`],
    ['with padding and empty lines', `\n  ${first}\t\r\r${second} \n\n`],
    ['joined from two', `\ufeff${first}\n\ufeff${second}\n`],
    ['in UTF-16', Buffer.from(`\ufeff${first}\r\n${second}`, 'utf16le')],
    ['as a laid-out list', JSON.stringify([hearts, sproyte], null, 2)],
  ])('is read %s', async (_, content) => {
    expect((await read(content)).records.map(({ record }) => record)).toEqual([hearts, sproyte]);
  });

  it('keeps the sound deals around a damaged line, and numbers them as an editor does', async () => {
    expect((await read(`${first}\n\n${second.slice(0, 99)}\n${second}`)).records).toEqual([
      { number: 1, record: hearts },
      { number: 3, record: undefined },
      { number: 4, record: sproyte },
    ]);
  });

  it('that is laid out and cut off has one fault, not one a line', async () => {
    const { records } = await read(JSON.stringify(hearts, null, 2).slice(0, -50));
    expect(records).toEqual([{ number: 1, record: undefined }]);
  });

  it.each([
    ['empty', ' \n'],
    ['empty', '[]'],
    ['not-records', 'Dato;Vinder\n2024-01-01;Åse'],
    ['not-records', new Uint8Array([0x50, 0x4b, 3, 4, 0, 0])],
    ['not-records', '['.repeat(100_000)],
    ['history', '{"format":"stikk-history","version":1,"matches":[]}'],
    ['history', `{"format":"stikk-move"${' '.repeat(LARGEST_FILE_MB * 1_000_000)}}`],
    ['too-many', '{}\n'.repeat(MOST_RECORDS + 1)],
    ['too-many', JSON.stringify(Array(MOST_RECORDS + 1).fill(0))],
    ['too-large', ' '.repeat(LARGEST_FILE_MB * 1_000_000 + 1)],
  ])('is refused as %s, %#', async (problem, content) => {
    expect(await read(content)).toEqual({ problem });
  });
});

describe('a damaged record', () => {
  const { plays, hands, passes } = hearts;
  const [lead, follow] = plays;
  const laterCard = plays.findLast(({ seat }) => seat === lead.seat).card;
  const withLead = (card) => ({ ...hearts, plays: plays.with(0, { ...lead, card }) });

  it.each([
    [{ kind: 'not-json' }, undefined],
    [{ kind: 'not-a-deal' }, null],
    [{ kind: 'not-a-deal' }, { ...hearts, game: 'whist' }],
    [{ kind: 'newer' }, { version: 2, game: 'whist' }],
    [{ kind: 'not-a-deal' }, { ...hearts, version: 'one' }],
    [{ kind: 'bad-opening' }, { ...sproyte, stock: undefined }],
    [{ kind: 'bad-opening' }, { ...hearts, passes: null }],
    [{ kind: 'bad-plays' }, withLead('1X')],
    [{ kind: 'bad-rules' }, { ...hearts, rules: { target: -1 } }],
    [{ kind: 'bad-rules' }, { ...hearts, rules: 7 }],
    [
      { kind: 'card-twice', card: hands[0][0] },
      { ...hearts, hands: hands.with(1, hands[0]) },
    ],
    [
      { kind: 'play-count', wanted: 52, found: 51 },
      { ...hearts, plays: plays.slice(1) },
    ],
    [{ kind: 'swap' }, { ...hearts, passes: passes.toReversed() }],
    [
      { kind: 'out-of-turn', play: 2 },
      { ...hearts, plays: plays.with(1, plays[2]) },
    ],
    [{ kind: 'not-held', play: 1 }, withLead(follow.card)],
    [{ kind: 'illegal', play: 1 }, withLead(laterCard)],
  ])('has the fault %j', (fault, record) => {
    expect(checkRecord(record)).toEqual({ fault });
  });
});
