import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'vite';
import { beforeAll, describe, expect, it } from 'vitest';
import { listOptions } from '../../src/engine/options.ts';
import { GAMES } from '../../src/games/list.ts';
import { CLI, ENV, FOLDER, ROOT, run, start } from './testing/stikk.ts';

const page = (name) => readFileSync(join(ROOT, 'docs', name), 'utf8');

function blocksIn(name, language) {
  const blocks = page(name).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'));
  return [...blocks].map(([, code]) => code);
}

function node(...args) {
  return spawnSync(process.execPath, args, { cwd: FOLDER, encoding: 'utf8' });
}

describe('command-line.md', () => {
  const commands = blocksIn('command-line.md', 'sh').flatMap((code) => code.trim().split('\n'));
  const isServer = (command) => command.startsWith('stikk serve');
  const bin = join(FOLDER, 'bin');
  mkdirSync(bin);
  const script = `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`;
  writeFileSync(join(bin, 'stikk'), script, { mode: 0o755 });

  function shell(command) {
    const env = { ...ENV, PATH: `${bin}${delimiter}${process.env.PATH}` };
    return spawnSync('sh', ['-c', command], { cwd: FOLDER, env, input: '', encoding: 'utf8' });
  }

  it.each(commands.filter(isServer))('serves with %s', async (command) => {
    const url = await start(command.replace('stikk', '')).until(/\n/);
    expect((await fetch(url)).status).toBe(200);
  });

  it.each(commands.filter((command) => !isServer(command)))('runs %s', (command) => {
    const { status, stdout, stderr } = shell(command);
    expect(status, stderr).toBe(0);
    expect(stdout).not.toBe('');
    if (command.includes('--json')) expect(stdout).toMatch(/^(\{.*\}\n)+$/);
    if (command.includes('bench')) {
      const { hearts, sproyte } = JSON.parse(stdout);
      expect(Math.min(hearts.playoutsPerSecond, sproyte.playoutsPerSecond)).toBeGreaterThan(0);
    }
  });

  it.each(blocksIn('command-line.md', 'console'))('shows the real output (%#)', (block) => {
    const [command, ...output] = block.split('\n');
    expect(shell(command.replace('$ ', '')).stdout).toBe(output.join('\n'));
  });

  it.each(['serve', 'play', 'replay', 'review', 'bot', 'arena', 'bench'])(
    'has each flag of %s',
    (name) => {
      const section = page('command-line.md').split(`\n## ${name}\n`)[1].split('\n## ')[0];
      const flags = run(`${name} --help`).stdout.match(/(?<=^ {2})--\w+/gm);
      expect(flags.filter((flag) => !section.includes(flag))).toEqual([]);
    },
  );
});

describe('library.md', () => {
  const examples = blocksIn('library.md', 'ts').map((code, index) => ({
    name: `example-${index}`,
    code,
    printed: [...code.matchAll(/\/\/ prints (.*\n)/g)].map(([, line]) => line).join(''),
  }));
  let compiler: ReturnType<typeof node>;

  beforeAll(() => {
    for (const { name, code } of examples) writeFileSync(join(FOLDER, `${name}.mts`), code);
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    const files = examples.map(({ name }) => `${name}.mts`);
    compiler = node(tsc, '--strict', '--module', 'nodenext', '--skipDefaultLibCheck', ...files);
  });

  it('type-checks against the built package', () => {
    expect(compiler).toMatchObject({ status: 0, stdout: '' });
  });

  it.each(examples)('prints what $name says', ({ name, printed }) => {
    expect(node(`${name}.mjs`)).toMatchObject({ status: 0, stdout: printed });
  });

  it('runs from a browser bundle, with nothing of Node', async () => {
    const [{ name, printed }] = examples;
    const lib = { entry: `${name}.mjs`, formats: ['iife'], name: 'example', fileName: name };
    const options = { root: FOLDER, configFile: false, logLevel: 'error' };
    const [{ output }] = await build({ ...options, build: { lib, write: false } });
    const lines = [];
    const log = (line) => lines.push(`${line}\n`);
    runInNewContext(output[0].code, { console: { log }, crypto, structuredClone });
    expect(lines.join('')).toBe(printed);
  });
});

it('has a page and a heading for every link between the pages', () => {
  const pages = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-');
  const anchorsIn = (name) =>
    [...page(name).matchAll(/^#+ (.*)/gm)].map(([, text]) => anchorOf(text));
  for (const name of [...pages, '../README.md', '../CONTRIBUTING.md']) {
    for (const [, path, anchor] of page(name).matchAll(/\]\(([\w./-]+\.md)?(?:#([^)]+))?\)/g)) {
      const anchors = anchorsIn(path ? join(dirname(name), path) : name);
      if (anchor) expect(anchors, `${name} links to ${path}`).toContain(anchor);
    }
  }
});

it('lists every option with its default in rules.md', () => {
  for (const [name, option] of Object.values(GAMES).flatMap((game) => listOptions(game.options))) {
    expect(page('rules.md')).toContain(`| \`${name}\` | \`${JSON.stringify(option.default)}\` |`);
  }
});
