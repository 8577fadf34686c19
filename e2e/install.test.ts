import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it } from 'vitest';

const FOLDER = mkdtempSync(join(tmpdir(), 'stikk-install-'));
const CLONE = join(FOLDER, 'clone');
const ENV = { ...process.env, npm_config_prefer_offline: 'true', npm_config_audit: 'false' };

async function run(cwd, program, ...args) {
  return (await promisify(execFile)(program, args, { cwd, env: ENV })).stdout;
}

/** Starts a server, checks that it serves the real app, and returns its messages. */
async function expectServes(cwd, program, ...args) {
  const flags = ['--port', '0', '--data', join(FOLDER, 'data')];
  const server = spawn(program, [...args, ...flags], { cwd, env: ENV, detached: true });
  const closed = once(server, 'close');
  let messages = '';
  server.stderr.on('data', (text) => (messages += text));
  for await (const url of createInterface(server.stdout)) {
    if (!url.startsWith('http')) continue;
    try {
      const page = await (await fetch(url)).text();
      const script = page.match(/src="(\/assets\/.*\.js)"/)[1];
      expect(page).toContain('<title>Stikk</title>');
      expect((await fetch(new URL(script, url))).status).toBe(200);
    } finally {
      process.kill(-server.pid);
      server.stdout.resume();
      await closed;
    }
    return messages;
  }
  throw new Error(`It printed no URL: ${messages}`);
}

async function expectWorksWhenInstalled(name, source) {
  const project = join(FOLDER, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  await run(project, 'npm', 'install', source);
  const stikk = join(project, 'node_modules', '.bin', 'stikk');

  const bots = ['--seats', 'easy,easy,easy', '--seed', '1', '--json'];
  const result = JSON.parse(await run(project, stikk, 'play', 'sproyte', ...bots));
  expect(result.winners.length).toBeGreaterThan(0);
  const program = "import('stikk').then((s) => console.log(s.createMatch('hearts').seats))";
  expect(await run(project, process.execPath, '-e', program)).toContain('4');
  await expectServes(project, stikk, 'serve');
}

beforeAll(async () => {
  const listed = await run('.', 'git', 'ls-files', '-z', '-co', '--exclude-standard');
  for (const file of listed.split('\0').filter(existsSync)) cpSync(file, join(CLONE, file));
  const author = ['-c', 'user.name=Stikk', '-c', 'user.email=stikk@example.org'];
  await run(CLONE, 'git', 'init');
  await run(CLONE, 'git', 'add', '.');
  await run(CLONE, 'git', ...author, '-c', 'commit.gpgsign=false', 'commit', '-m', 'Copy');
});

afterAll(() => rmSync(FOLDER, { recursive: true }));

it('serves from a new clone with npm start alone, and builds only the first time', async () => {
  const messages = await expectServes(CLONE, 'npm', 'start', '--');
  expect(messages).toMatch(/^Installing.*done.*Building 1 of 3.*Building 3 of 3[^\n]*done/ms);
  expect(messages).not.toMatch(/vite|modules transformed|deprecated/);
  expect(await expectServes(CLONE, 'npm', 'start', '--')).not.toMatch(/Installing|Building/);
});

it('plays and serves when installed from npm pack', async () => {
  const tarball = (await run(CLONE, 'npm', 'pack', '--silent')).trim().split('\n').at(-1);
  await expectWorksWhenInstalled('from-tarball', join(CLONE, tarball));
});

it('plays and serves when installed from a git URL', async () => {
  await expectWorksWhenInstalled('from-git', `git+${pathToFileURL(CLONE)}`);
});
