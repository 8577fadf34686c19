import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { vi } from 'vitest';

/** Enough for a machine that is busy with much else. */
export const PATIENCE = { timeout: 90_000, interval: 50 };

/** The programs behind one browser. They get a throwaway home folder, and end together. */
export function processGroup() {
  const home = mkdtempSync(join(tmpdir(), 'stikk-browser-'));
  const started = [];
  return {
    home,
    start(program, args, env = {}) {
      const child = spawn(program, args, { env: { PATH: process.env.PATH, HOME: home, ...env } });
      let output = '';
      const streams = [child.stdout, child.stderr].map((input) => createInterface({ input }));
      const onLine = (hear) => streams.map((lines) => lines.on('line', hear));
      onLine((line) => (output += `${line}\n`));
      const exited = once(child, 'exit');
      started.push({ child, exited });
      /** The first match for `pattern` in what the program prints from now on. */
      const printed = (pattern) =>
        new Promise((resolve, reject) => {
          onLine((line) => pattern.test(line) && resolve(line.match(pattern)[0]));
          exited.then(() => reject(new Error(`${program} ended: ${output}`)), reject);
        });
      return { printed };
    },
    async stop() {
      for (const { child, exited } of started.toReversed()) {
        child.kill();
        await exited;
      }
      // Their own children may still be writing.
      await vi.waitFor(() => rmSync(home, { recursive: true, force: true }), PATIENCE);
    },
  };
}
