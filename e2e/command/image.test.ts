// What can be checked of the Dockerfile without Docker.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { serveOn } from './testing/server.ts';
import { FOLDER, ROOT } from './testing/stikk.ts';

const read = (name) => readFileSync(join(ROOT, name), 'utf8');
const captured = (text, pattern) => [...text.matchAll(pattern)].map(([, part]) => part);
const DOCKERFILE = read('Dockerfile').replaceAll('\\\n', '');

it('copies only what exists, and just what .dockerignore lets through', () => {
  const copies = captured(DOCKERFILE, /^COPY (?!--from)(.*) \S+$/gm);
  const sources = copies.flatMap((list) => list.split(' '));
  expect(sources).toContain('src');
  expect(sources.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
  expect(sources.sort()).toEqual(captured(read('.dockerignore'), /^!(.*)/gm).sort());
});

it('ends each stage that compose.yaml runs as a user who is not root', () => {
  const stages = DOCKERFILE.split(/^FROM /m);
  const users = captured(read('compose.yaml'), /target: (.*)/g).map((target) => {
    const stage = stages.find((text) => text.includes(` AS ${target}\n`));
    return captured(stage, /^USER (.*)/gm).at(-1);
  });
  expect(users).toEqual(['1000:1000', '1000:1000']);
});

it('is healthy only while the server and its database answer', async () => {
  const data = join(FOLDER, 'data');
  const server = await serveOn({ data });
  const [program, ...args] = JSON.parse(/^HEALTHCHECK .* CMD (.*)/m.exec(DOCKERFILE)[1]);
  const env = { ...process.env, STIKK_PORT: new URL(server.url).port };
  const check = () => promisify(execFile)(program, args, { env });

  await check();
  rmSync(join(data, 'stikk.db'));
  await expect(check()).rejects.toMatchObject({ code: 1 });
  await server.stop();
  await expect(check()).rejects.toMatchObject({ code: 1 });
});
