import { type ChildProcessByStdio, spawn, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { PassThrough, type Readable, type Writable } from 'node:stream';
import type { Choice, Request } from '../../engine/game.ts';
import { readChoice } from '../../engine/shape.ts';
import { type JsonLine, readJsonLines } from '../common/lines.ts';
import { Failure } from '../common/output.ts';
import type { Contender, Decision } from './duel.ts';

export type Child = ChildProcessByStdio<Writable, Readable, null>;

const IS_WINDOWS = process.platform === 'win32';
/** Linux reports CPU time in hundredths of a second on every architecture. */
const MS_PER_TICK = 10;

/** Runs a shell command as a process group, so that all it starts can be measured and ended. */
function startGroup(command: string): Child {
  return spawn(command, { shell: true, detached: !IS_WINDOWS, stdio: ['pipe', 'pipe', 'inherit'] });
}

function killGroup({ pid, exitCode }: Child): void {
  if (pid === undefined) return;
  if (IS_WINDOWS) {
    if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // The whole group has ended already.
  }
}

/** The fields of /proc/PID/stat that follow the program's name; none if it has ended. */
function statusOf(pid: string): string[] {
  try {
    const line = readFileSync(`/proc/${pid}/stat`, 'utf8');
    return line.slice(line.lastIndexOf(')') + 2).split(' ');
  } catch {
    return [];
  }
}

/** The CPU time of the group and of the children it has waited for; null where none is told. */
function groupCpuMs({ pid }: Child): number | null {
  if (process.platform !== 'linux' || statusOf(String(pid)).length === 0) return null;
  const ticks = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map(statusOf)
    .filter(([_state, _parent, group]) => group === String(pid))
    .flatMap((fields) => fields.slice(11, 15));
  return ticks.reduce((sum, each) => sum + Number(each), 0) * MS_PER_TICK;
}

const GRACE_MS = 1000;
const LONGEST_EXCERPT = 200;

/** Null if it takes longer. */
async function within<Value>(ms: number, promise: Promise<Value>): Promise<Value | null> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<null>((resolve) => {
    timer = setTimeout(resolve, ms, null);
  });
  try {
    return await Promise.race([promise, late]);
  } finally {
    clearTimeout(timer);
  }
}

/** A running program that speaks the bot protocol. It is asked one thing at a time. */
export class OutsideBot implements Contender {
  readonly name: string;
  readonly #timeoutSeconds: number;
  readonly #child: Child;
  /** Node throws away the output of a program that ends while nothing reads it; this keeps it. */
  readonly #output = new PassThrough();
  readonly #replies: AsyncGenerator<JsonLine>;
  /** How the program ended, in words. */
  readonly #ending: Promise<string>;
  /** Undefined until the first reply. The time before that is start-up, and is not counted. */
  #cpuAtStart: number | null | undefined;

  constructor(name: string, command: string, timeoutSeconds: number) {
    this.name = name;
    this.#timeoutSeconds = timeoutSeconds;
    this.#child = startGroup(command);
    this.#replies = readJsonLines(this.#child.stdout.pipe(this.#output), 'bad-action');
    this.#ending = new Promise((resolve) => {
      this.#child.on('error', (error) => resolve(`could not be started (${error.message})`));
      this.#child.on('exit', (code, signal) => {
        resolve(signal ? `was ended by ${signal}` : `ended with exit code ${code}`);
      });
    });
    // A program that has died is reported when its reply fails to come.
    this.#child.stdin.on('error', () => {});
  }

  /** The time reported here is by the wall clock, for platforms where `cpuMs` tells nothing. */
  async decide(request: Request): Promise<Decision> {
    const asked = performance.now();
    this.#child.stdin.write(`${JSON.stringify(request)}\n`);
    const choice = this.#choiceIn(await this.#nextLine());
    if (this.#cpuAtStart !== undefined) return { choice, cpuMs: performance.now() - asked };
    this.#cpuAtStart = groupCpuMs(this.#child);
    return { choice, cpuMs: 0 };
  }

  /** The CPU time used since the first reply, where the platform tells it. */
  cpuMs(): number | null {
    const now = groupCpuMs(this.#child);
    if (now === null || this.#cpuAtStart === null) return null;
    return Math.max(0, now - (this.#cpuAtStart ?? now));
  }

  /** Ends the program's input, and gives it a moment to finish by itself. */
  async finish(): Promise<void> {
    this.#child.stdin.end();
    await within(GRACE_MS, this.#ending);
  }

  kill(): void {
    killGroup(this.#child);
    this.#child.stdin.destroy();
    this.#child.stdout.destroy();
    this.#output.destroy();
  }

  async #nextLine(): Promise<JsonLine> {
    const next = await within(this.#timeoutSeconds * 1000, this.#replies.next());
    if (next === null) {
      const advice = 'it must flush each line; --timeout allows more time';
      throw new Failure(`${this.name} gave no reply within ${this.#timeoutSeconds} s: ${advice}`);
    }
    if (!next.done) return next.value;
    const ending = (await within(GRACE_MS, this.#ending)) ?? 'closed its output';
    throw new Failure(`${this.name} ${ending} before it replied`);
  }

  #choiceIn({ json }: JsonLine): Choice {
    const choice = json.ok ? readChoice(json.value) : json;
    if (choice.ok) return choice.value;
    const reply = json.ok ? `, ${JSON.stringify(json.value).slice(0, LONGEST_EXCERPT)}` : '';
    throw new Failure(`${this.name} gave a reply that is no move${reply}. ${choice.error.message}`);
  }
}
