import { expect, it } from 'vitest';
import { LONGEST_LINE, readLines } from './lines.ts';

async function* inChunks(bytes, size) {
  for (let start = 0; start < bytes.length; start += size) {
    yield bytes.subarray(start, start + size);
  }
}

async function linesOf(bytes, size) {
  const lines = [];
  for await (const { number, text } of readLines(inChunks(bytes, size))) lines.push([number, text]);
  return lines;
}

const TEXT = 'Sprøyte ♠\r\n\nb\rc\n🂡';

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('reads %s with any line ends, however it is cut into chunks', async (_, bytes) => {
  const expected = ['Sprøyte ♠', '', 'b', 'c', '🂡'].map((text, index) => [index + 1, text]);
  for (const size of [1, 2, 3, 5, 100]) expect(await linesOf(bytes, size)).toEqual(expected);
});

it('skips a line past the limit, and goes on', async () => {
  const longest = 'x'.repeat(LONGEST_LINE);
  const lines = await linesOf(Buffer.from(`${longest}\n${longest}${longest}\nend\n`), 65_536);
  expect(lines.map(([number, text]) => [number, text?.length])).toEqual([
    [1, LONGEST_LINE],
    [2, undefined],
    [3, 3],
  ]);
});

it('reports a line that never ends, and reads no further than it is asked', async () => {
  let chunks = 0;
  async function* endless() {
    for (; ; chunks++) yield Buffer.alloc(LONGEST_LINE / 2, 'x');
  }
  expect((await readLines(endless()).next()).value).toEqual({ number: 1, text: null });
  expect(chunks).toBe(2);
});
