// The tools for making and measuring the expert. They are no part of the package.
import { Argument, Command, InvalidArgumentError } from 'commander';
import { GAME_IDS } from '../games/list.ts';
import { instantiate } from '../net/kernel.ts';
import { attack } from './attack.ts';
import { measureCoach } from './coaching.ts';
import { compare } from './compare.ts';
import { CHANGE_NAMES } from './named-bots.ts';
import { timeKernels } from './time-kernels.ts';
import { train } from './train.ts';

function atLeast(least: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
  };
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError('It must be JSON.');
  }
}

/** `learningKernel` compiles wasm/learn.ts. */
export async function main(learningKernel: () => Promise<Uint8Array>): Promise<void> {
  const program = new Command('npm run lab --');
  const game = new Argument('<game>').choices(GAME_IDS);
  program
    .command('train')
    .description("train a game's two nets by self-play, or go on from the checkpoint")
    .addArgument(game)
    .option('--deals <number>', 'of self-play (default: as for the shipped weights)', atLeast(1))
    .option('--from-shipped', 'start from the shipped playing net, and not from random weights')
    .option('--checkpoints <folder>', 'where to keep them', '.training')
    .option('--out <file>', 'for the weights (default: in place of the shipped ones)')
    .action(async (id, options) => train(id, options, instantiate(await learningKernel())));
  program
    .command('compare')
    .description('set two bots against each other, on one core')
    .addArgument(game)
    .argument('<a>', `a level, or "expert" and any of these with commas: ${CHANGE_NAMES.join(' ')}`)
    .argument('<b>', 'its opponent, likewise')
    .option('--pairs <number>', 'each played both ways round', atLeast(2), 200)
    .option('--seed <number>', 'for the shuffles and the bots', atLeast(0), 1)
    .option('--rules <json>', 'house rules', readJson)
    .option('--matches', 'play whole matches, and count the wins')
    .action((id, a, b, options) => console.log(compare(id, [a, b], options)));
  program
    .command('attack')
    .description('train a player to shoot the moon, and count its moons against a bot')
    .addArgument(game)
    .argument('<defender>', 'a bot, as for compare')
    .option('--training <number>', 'of deals, against the shipped net', atLeast(1), 300_000)
    .option('--deals <number>', 'against the defender', atLeast(2), 800)
    .option('--seed <number>', 'for the shuffles and the bots', atLeast(0), 1)
    .action(async (id, defender, options) => {
      console.log(attack(id, defender, options, instantiate(await learningKernel())));
    });
  program
    .command('coach')
    .description("review one bot's matches against others, and sum up what the coach finds")
    .addArgument(game)
    .argument('<bot>', 'the one that is reviewed, as for compare')
    .argument('<others>', 'its opponents, likewise')
    .option('--matches <number>', 'to play', atLeast(1), 5)
    .option('--seed <number>', 'for the shuffles and the bots', atLeast(0), 1)
    .option('--rules <json>', 'house rules', readJson)
    .action((id, bot, others, options) => console.log(measureCoach(id, [bot, others], options)));
  program
    .command('kernels')
    .description('time the net in WebAssembly SIMD and in TypeScript')
    .addArgument(game)
    .action((id) => console.log(timeKernels(id)));
  await program.parseAsync();
}
