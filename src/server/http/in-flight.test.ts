import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { json } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { CHANGE_BODY } from '../common/limits.ts';
import { call, manyResults, newClub, won } from '../testing/client.ts';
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
function beginUpload(url, { links }, from, length) {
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
  sent.on('error', () => {}).write(' '.repeat(100_000));
  onTestFinished(() => void sent.destroy());
  const answer = once(sent, 'response').then(
    async ([response]) =>
      `${response.statusCode} ${(await json(response)).error.code} ${response.headers['retry-after']}`,
    () => null,
  );
  return { sent, answer };
}

it.each([CHANGE_BODY, null])(
  'takes one large upload of length %s from an address, and two in all',
  async (length) => {
    const { url, club } = await clubServed();
    const begin = (from) => beginUpload(url, club, from, length);
    const firstRefusal = (uploads) => Promise.race(uploads.map(({ answer }) => answer));
    const own = [begin('192.0.2.1'), begin('192.0.2.1')];
    expect(await firstRefusal(own)).toBe('429 too-many-requests 10');
    expect(await firstRefusal([begin('192.0.2.2'), begin('192.0.2.3')])).toBe(
      '429 too-many-requests 10',
    );

    await club.add({ ...won('2020-02-02', 'A'), note: 'x'.repeat(1000) });
    const large = { id: 'large', type: 'import', results: manyResults(2000) };
    expect((await club.send(large)).outcome).toBe('429 too-many-requests');
    for (const { sent } of own) sent.destroy();
    await expect.poll(async () => (await club.send(large)).outcome, PATIENT).toBe('ok');
  },
);

it('gives up an upload that has stopped', async () => {
  const { url, club } = await clubServed({ leastPace: { bytes: 4096, ms: 200 } });
  expect(await beginUpload(url, club, '192.0.2.1', CHANGE_BODY).answer).toBe(
    '408 too-slow undefined',
  );
});

it('refuses more to those who do not read, serves others, and cuts them off in time', async () => {
  const { url, club } = await clubServed({ leastPace: { bytes: 4096, ms: 8000 } });
  const note = () => randomBytes(750).toString('base64');
  await club.import(manyResults(18_000).map((result) => ({ ...result, note: note() })));
  const statusFor = async (from) => {
    const socket = connect(new URL(url).port, '127.0.0.1').on('error', () => {});
    onTestFinished(() => void socket.destroy());
    socket.write(
      `GET /api/clubs/${club.links.id} HTTP/1.1\r\nhost: x\r\nx-forwarded-for: ${from}\r\n\r\n`,
    );
    await once(socket, 'readable');
    return String(socket.read(12)).slice(9);
  };
  expect((await Promise.all(['192.0.2.1', '192.0.2.1'].map(statusFor))).sort()).toEqual([
    '200',
    '429',
  ]);
  expect(await statusFor('192.0.2.2')).toBe('200');
  expect((await call(url, '/healthz')).outcome).toBe('ok');
  await expect.poll(() => statusFor('192.0.2.1'), { timeout: 50_000, interval: 3000 }).toBe('200');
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
  '{"results":[1],"results":[2,3]}',
])('parses the results of %s as JSON has them', (text) => {
  const body = parseChange(Buffer.from(text));
  const whole = { ...body, ...(body.results && { results: body.results.map(parseResult) }) };
  expect(whole).toEqual(JSON.parse(text.trim()));
});
