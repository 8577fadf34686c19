import { start } from './stikk.ts';

function flagsOf({ data, database }) {
  return ['--data', data, ...(database ? ['--database', database] : [])];
}

/** Runs a command to its end, while this process goes on with other things. */
export async function runOn(place, args, input = '') {
  const running = start([...args, ...flagsOf(place)]);
  running.child.stdin.end(input);
  const status = await running.closed;
  return { status, stdout: running.stdout, stderr: running.stderr };
}

export async function serveOn(place, launcher = []) {
  const server = start(['serve', '--port', '0', ...flagsOf(place)], launcher);
  return Object.assign(server, {
    url: (await server.until(/\n/)).trim(),
    stop(signal = 'SIGTERM') {
      server.child.kill(signal);
      return server.closed;
    },
  });
}
