import { isIP } from 'node:net';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { hostArgument, wholeNumber } from '../arguments.ts';
import { DEFAULT_HOST, DEFAULT_PORT } from '../defaults.ts';
import { withPlace } from '../storage-commands.ts';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error'];

function isProxy(text: string): boolean {
  const [address = '', bits = '1', ...rest] = text.split('/');
  const mostBits = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
  const isRange = /^[1-9]\d*$/.test(bits) && Number(bits) <= mostBits && rest.length === 0;
  return text === 'loopback' || isRange;
}

function proxiesArgument(text: string): string {
  if (text.split(',').every((each) => isProxy(each.trim()))) return text;
  throw new InvalidArgumentError('It must be "loopback", or addresses or ranges with commas.');
}

export function addServe(program: Command): void {
  const anyPort = `0 for any free port (default: ${DEFAULT_PORT}, or the next that is free)`;
  const port = new Option('--port <number>', anyPort);
  const host = new Option('--host <host>', '0.0.0.0 lets the home network in');
  const proxies = new Option('--trust-proxy <list>', 'reverse proxies, such as "loopback"');
  const logLevel = new Option('--log-level <level>', 'debug logs each request');
  withPlace(program.command('serve'))
    .description('serve the web app and print its address')
    .addOption(port.argParser(wholeNumber(0, 65535)).env('STIKK_PORT'))
    .addOption(host.argParser(hostArgument).default(DEFAULT_HOST).env('STIKK_HOST'))
    .addOption(proxies.argParser(proxiesArgument).env('STIKK_TRUST_PROXY'))
    .addOption(logLevel.choices(LOG_LEVELS).default('info').env('STIKK_LOG_LEVEL'))
    .action(async (options) => (await import('./serve.ts')).serve(options));
}
