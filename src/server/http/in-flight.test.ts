import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { CHANGE_BODY } from '../common/limits.ts';
import { manyResults, newClub, won } from '../testing/client.ts';
import { newLocation } from '../testing/locations.ts';
import { serving } from '../testing/serving.ts';
import { parseChange, parseResult } from './body.ts';

const PATIENT = { timeout: 30_000 };

async function clubServed(options) {
  const { url } = await serving(await newLocation('SQLite'), {
    trustProxy: 'loopback',
    ...options,
  });
  return { url, club: await newClub(url) };
}

/** Sends the beginning of a change, and no more. */
function beginUpload(url, { links }, from, length, sentBytes = 100_000) {
  const headers = {
    authorization: `Bearer ${links.editKey}`,
    'content-type': 'application/json',
    'x-forwarded-for': from,
    ...(length && { 'content-length': length }),
  };
  const sent = request(`${url}/api/clubs/${links.id}/changes`, {
    method: 'POST',
    headers,
    agent: false,
  });
  sent.on('error', () => {}).flushHeaders();
  sent.write(Buffer.alloc(sentBytes, ' '));
  onTestFinished(() => void sent.destroy());
  const answer = once(sent, 'response').then(
    async ([response]) =>
      `${response.statusCode} ${(await json(response)).error.code} ${response.headers['retry-after']}`,
    () => null,
  );
  return { sent, answer };
}

const REFUSED = '429 too-many-requests 10';
const firstRefusal = (uploads) => Promise.race(uploads.map(({ answer }) => answer));
const LARGE = { id: 'large', type: 'import', results: manyResults(2000) };

it('takes one large upload from an address, and holds what is only announced against no other', async () => {
  const { url, club } = await clubServed();
  const begin = (from) => beginUpload(url, club, from, CHANGE_BODY);
  expect(await firstRefusal(['192.0.2.1', '192.0.2.2', '192.0.2.3', '192.0.2.1'].map(begin))).toBe(
    REFUSED,
  );
  expect((await club.send(LARGE)).outcome).toBe('ok');
});

it.each([CHANGE_BODY, null])(
  'holds two full uploads of length %s, and small changes beside them',
  async (length) => {
    const { url, club } = await clubServed();
    const begin = (from) => beginUpload(url, club, from, length, CHANGE_BODY - 10);
    const uploads = ['192.0.2.1', '192.0.2.2'].map(begin);
    await Promise.all(uploads.map(({ sent }) => once(sent, 'drain')));
    const probe = () => beginUpload(url, club, '192.0.2.3', 1_000_000, 0);
    const isRefused = async () =>
      (await Promise.race([probe().answer, setTimeout(500)])) === REFUSED;
    await expect.poll(isRefused, PATIENT).toBe(true);

    await club.add({ ...won('2020-02-02', 'A'), note: 'x'.repeat(1000) });
    for (const { sent } of uploads) sent.destroy();
    const largest = { ...LARGE, results: manyResults(2000, 'x'.repeat(500)) };
    await expect.poll(async () => (await club.send(largest)).outcome, PATIENT).toBe('ok');
  },
);

it('gives up an upload that has stopped', async () => {
  const { url, club } = await clubServed({ leastPace: { bytes: 4096, ms: 200 } });
  expect(await beginUpload(url, club, '192.0.2.1', CHANGE_BODY).answer).toBe(
    '408 too-slow undefined',
  );
});

/** Too long for the system's buffers, and for the server to keep in memory. */
async function hugeClub(options) {
  const { url, club } = await clubServed(options);
  const note = () => randomBytes(750).toString('base64');
  await club.import(manyResults(18_000).map((result) => ({ ...result, note: note() })));

  /** Each `since` is another reply. Only the status is read. */
  async function askWithoutReading(from, since) {
    const socket = connect(new URL(url).port, '127.0.0.1').on('error', () => {});
    onTestFinished(() => void socket.destroy());
    const path = `/api/clubs/${club.links.id}/ledger?since=${since}`;
    socket.write(`GET ${path} HTTP/1.1\r\nhost: x\r\nx-forwarded-for: ${from}\r\n\r\n`);
    await once(socket, 'readable');
    return String(socket.read(12)).slice(9);
  }
  return { club, askWithoutReading };
}

it('shares a reply among those who want it, and refuses more to one who does not read', async () => {
  const { club, askWithoutReading } = await hugeClub({ leastPace: { bytes: 1, ms: 300_000 } });
  const twenty = Array.from({ length: 20 }, () => askWithoutReading('192.0.2.1', 1));
  expect(new Set(await Promise.all(twenty))).toEqual(new Set(['200']));
  expect(await askWithoutReading('192.0.2.1', 2)).toBe('200');
  expect(await askWithoutReading('192.0.2.1', 3)).toBe('429');
  expect(await club.winners()).toHaveLength(18_000);
});

it('cuts off a reader that has stopped, and removes the file that it was read from', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'stikk-replies-'));
  const { askWithoutReading } = await hugeClub({ leastPace: { bytes: 1, ms: 2000 } });
  vi.stubEnv('TMPDIR', folder);
  onTestFinished(() => vi.unstubAllEnvs() && rmSync(folder, { recursive: true }));
  expect(await askWithoutReading('192.0.2.1', 1)).toBe('200');
  expect(readdirSync(folder)).toHaveLength(1);
  await expect.poll(() => readdirSync(folder), PATIENT).toEqual([]);
});

it.each([
  ['in results', (lists) => `{"id":"a","type":"import","results":[${lists}]}`, '400 bad-request'],
  ['elsewhere', (lists) => `{"id":"a","type":"import","x":[${lists}]}`, '413 too-large'],
  [
    'in one result',
    (lists) => `{"id":"a","type":"import","results":[[${lists}]]}`,
    '413 too-large',
  ],
])('refuses a flood of empty objects %s', async (_, bodyOf, outcome) => {
  const { club } = await clubServed();
  const lists = Array(900).fill(`[${Array(1000).fill('{}')}]`);
  expect((await club.ask('/changes', bodyOf(lists))).outcome).toBe(outcome);
});

it.each([
  '{"results":[]}',
  '{ "results" : [ \n ] }',
  '\ufeff{"results":[1]}',
  '{"a":"\\"results\\":[","results":[{"b":[1,2]}, "],[" ,null],"c":[3,4]}',
  '{"x":{"results":[1,2]},"results":[[1,2],[3]]}',
  '{"my \\"results":[1,2]}',
])('parses the results of %s as JSON has them', (text) => {
  const body = parseChange(Buffer.from(text));
  const whole = { ...body, ...(body.results && { results: body.results.map(parseResult) }) };
  expect(whole).toEqual(JSON.parse(text.trim()));
});

it('refuses results that are given twice', () => {
  expect(() => parseChange(Buffer.from('{"results":[1],"results":[]}'))).toThrow('twice');
});
