// Which of this machine's addresses a phone is most likely to reach. Only the system's table of
// routes is read, and nothing is sent.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { networkInterfaces } from 'node:os';

type Interfaces = ReturnType<typeof networkInterfaces>;

/** A default route in each kind of table. `via` is an interface's name, or its address. */
const DEFAULT_ROUTES = [
  // Linux: interface, destination, gateway, flags, two counts, metric, mask
  /^(?<via>\S+)\t0{8}(?:\t\w+){4}\t(?<metric>\d+)\t0{8}\t/,
  // Windows: destination, mask, gateway (or words in the user's language), address, metric
  /^\s*0\.0\.0\.0\s+0\.0\.0\.0\s.*\s(?<via>[\d.]+)\s+(?<metric>\d+)\s*$/,
  // macOS, best first: destination, gateway, flags, interface
  /^default\s+\S+\s+\S+\s+(?<via>\S+)/,
];
const NO_HARDWARE = '00:00:00:00:00:00';
const PATIENCE_MS = 3000;

/** Empty where the system will not tell. */
export function routeTable(): string {
  try {
    if (process.platform === 'linux') return readFileSync('/proc/net/route', 'utf8');
    return execFileSync('netstat', ['-rn'], {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'ignore'],
      timeout: PATIENCE_MS,
    });
  } catch {
    return '';
  }
}

/** The interfaces that have a default route, best first. */
function waysOut(table: string): (string | undefined)[] {
  return table
    .split('\n')
    .flatMap((line) => DEFAULT_ROUTES.map((route) => route.exec(line)?.groups))
    .filter((route) => route !== undefined)
    .sort((a, b) => Number(a.metric ?? 0) - Number(b.metric ?? 0))
    .map(({ via }) => via);
}

/** That of the default route comes first. A VPN's tunnel may have one too, and then gives way. */
export function networkAddresses(interfaces: Interfaces, table: string): string[] {
  const ways = waysOut(table);
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address, mac }) => ({
        address,
        route: ways.findIndex((via) => via === name || via === address),
        isTunnel: mac === NO_HARDWARE,
      })),
  );
  candidates.sort(
    (a, b) =>
      Number(a.route < 0) - Number(b.route < 0) ||
      Number(a.isTunnel) - Number(b.isTunnel) ||
      a.route - b.route,
  );
  return candidates.map(({ address }) => address);
}
