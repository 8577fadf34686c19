import { Command } from 'commander';
import { description, version } from '../../package.json' with { type: 'json' };
import { hostArgument, wholeNumber } from './arguments.ts';
import { DEFAULT_HOST, DEFAULT_PORT } from './defaults.ts';

function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve the web app and print its address')
    .option(
      '--port <number>',
      `0 for any free port (default: ${DEFAULT_PORT}, or the next that is free)`,
      wholeNumber(0, 65535),
    )
    .option('--host <host>', '0.0.0.0 lets the home network in', hostArgument, DEFAULT_HOST)
    .action(async (options) => (await import('./commands/serve.ts')).serve(options));
}

export function buildProgram(): Command {
  const program = new Command('stikk').description(description).version(version).exitOverride();
  addServe(program);
  return program;
}
