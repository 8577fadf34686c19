import { type ChildProcessByStdio, spawn, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import type { Readable, Writable } from 'node:stream';

export type Child = ChildProcessByStdio<Writable, Readable, null>;

const IS_WINDOWS = process.platform === 'win32';
/** Linux reports CPU time in hundredths of a second on every architecture. */
const MS_PER_TICK = 10;

/** Runs a shell command as a process group, so that all it starts can be measured and ended. */
export function startGroup(command: string): Child {
  return spawn(command, { shell: true, detached: !IS_WINDOWS, stdio: ['pipe', 'pipe', 'inherit'] });
}

export function killGroup({ pid, exitCode }: Child): void {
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
export function groupCpuMs({ pid }: Child): number | null {
  if (process.platform !== 'linux' || statusOf(String(pid)).length === 0) return null;
  const ticks = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map(statusOf)
    .filter(([_state, _parent, group]) => group === String(pid))
    .flatMap((fields) => fields.slice(11, 15));
  return ticks.reduce((sum, each) => sum + Number(each), 0) * MS_PER_TICK;
}
