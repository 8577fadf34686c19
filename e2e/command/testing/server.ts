import { start } from './stikk.ts';

function flagsOf({ data, database }) {
  return ['--data', data, ...(database ? ['--database', database] : [])];
}

/** Runs a command to its end, while this process goes on with other things. */
export async function runOn(location, args, input = '') {
  const running = start([...args, ...flagsOf(location)]);
  running.child.stdin.end(input);
  const status = await running.closed;
  return { status, stdout: running.stdout, stderr: running.stderr };
}

export async function serveOn(location, launcher = [], port = 0) {
  const server = start(['serve', '--port', String(port), ...flagsOf(location)], launcher);
  return Object.assign(server, {
    url: (await server.until(/\n/)).trim(),
    stop(signal = 'SIGTERM') {
      server.child.kill(signal);
      return server.closed;
    },
  });
}
