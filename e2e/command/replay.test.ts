import { expect, it } from 'vitest';
import { dealPath } from '../../src/links/deal.ts';
import { jsonLines, run, start } from './testing/stikk.ts';

const RECORDS = run('play sproyte --seats random,random,random --seed 1 --record -').stdout;
const [FIRST] = RECORDS.split('\n');
const replay = (input) => run('replay - --json', { input });

it('reads a file as Windows or a person would save it', () => {
  const clean = replay(RECORDS);
  expect([clean.status, jsonLines(clean.stdout).length]).toEqual([0, 9]);
  const saved = `\ufeff${RECORDS.replaceAll('\n', '\r\n \r\n')}`;
  const typed = RECORDS.replace(/"T([CDHS])"/g, (_, suit) => `"10${suit.toLowerCase()}"`);
  for (const input of [saved, Buffer.from(saved, 'utf16le'), typed.trim()]) {
    expect(replay(input)).toMatchObject({ status: 0, stdout: clean.stdout });
  }
});

it('gives each bad line its number and cause, and goes on', () => {
  const input = ['', '{"game"', `[${FIRST}]`, 'x'.repeat(1_000_001), '{', FIRST].join('\n');
  const { status, stdout, stderr } = replay(input);
  expect([status, stderr]).toEqual([1, '']);
  expect(jsonLines(stdout).map(({ error }) => error?.message)).toEqual([
    expect.stringMatching(/^Line 2: It is not JSON/),
    expect.stringMatching(/^Line 3: It is a list/),
    expect.stringMatching(/^Line 4: It is longer than/),
    expect.stringMatching(/^Line 5: .*one whole object a line/),
    undefined,
  ]);
});

it("prints a readable line a deal, where a record's text cannot steer the terminal", () => {
  const input = JSON.stringify({ ...JSON.parse(FIRST), id: 'a\u001b[2J\n' });
  expect(run('replay -', { input }).stdout).toMatch(
    /^Line 1 \(a\\u001b\[2J\\u000a\): sproyte, points \d \d \d\n$/,
  );
});

it('says so when there are no records', () => {
  const stderr = 'There are no records in the input.\n';
  expect(replay('\n')).toMatchObject({ status: 0, stdout: '', stderr });
});

it.each([
  ['missing.jsonl', 'no such file or directory'],
  ['.', 'it is a folder'],
])('says why %s cannot be read', (file, cause) => {
  const stderr = `error: Cannot read ${file}: ${cause}\n`;
  expect(run(`replay ${file}`)).toMatchObject({ status: 1, stderr });
});

it('answers before its input ends, and stops quietly when the reader leaves', async () => {
  const running = start('replay - --json');
  running.child.stdin.write(`${FIRST}\n`);
  await running.until(/\n/);
  running.child.stdout.destroy();
  running.child.stdin.write(RECORDS);
  expect([await running.closed, running.stderr]).toEqual([0, '']);
});

it('reads a deal link of any version among the records, and says why one will not open', () => {
  const old =
    'https://example.org/deal#015D14pWDdzKRpBPeekSWZcMpNANyShDShJDWw2S21QiwEGbwhYPV5c81fLQODTZGhp';
  const link = `http://localhost:4747${dealPath(JSON.parse(FIRST), { seat: 0, names: [] })}`;
  const sameCards =
    '/same-cards#01AS1V8zZFVZ9eloQqYf2YUVtZ8it9a7oj0ET02WCrgYrT6aoP5wAS42zO2ykUDIi1SCzusB';
  const lines = [FIRST, link, `Se her: ${old.replace('#', '%23')}.`, old.slice(0, -5), sameCards];
  const [{ id, ...byRecord }, byLink, byOld, ...refused] = jsonLines(
    replay(lines.join('\r\n')).stdout,
  );
  expect(byLink).toEqual(byRecord);
  expect(byOld).toMatchObject({ game: 'hearts', points: [8, 13, 5, -10] });
  expect(refused.map(({ error }) => error.message)).toEqual([
    expect.stringMatching(/^Line 4: The link is cut off/),
    expect.stringMatching(/^Line 5: It is a "same cards" link/),
  ]);
  expect(jsonLines(run(`replay ${link} --json`).stdout)).toEqual([byLink]);
  const pasted = [`[25/12, 14.02] Bo: ${link}`, `[se her](${link})`, `"${link}"`, `${link} ${old}`];
  expect(jsonLines(replay(pasted.join('\n')).stdout).map(({ ok }) => ok)).toEqual([
    true,
    true,
    true,
    false,
  ]);
  const review = (input) => jsonLines(run('review - --seat 0 --json', { input }).stdout);
  expect([{ id, ...review(link)[0] }]).toEqual(review(FIRST));
});
