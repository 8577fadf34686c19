import { existsSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { Presets, SingleBar } from 'cli-progress';
import { expertGameOf, weightsOf } from '../games/bots/bundled.ts';
import type { GameId } from '../games/list.ts';
import type { MakeKernel } from '../net/kernel.ts';
import { exactOf, pack, unpack } from '../net/weights.ts';
import type { Weights } from '../search/expert/game.ts';
import { Policy } from '../search/expert/policy.ts';
import type { LearningKernel } from './learner.ts';
import { trainBelief } from './train-belief.ts';
import { trainPolicy } from './train-policy.ts';

const BELIEF_DEALS = 300_000;
const FORMAT = '{stage} {bar} {percentage} %, {eta_formatted} left. {standing}';
const LOG_EVERY_MS = 60_000;

export interface TrainOptions {
  readonly deals?: number;
  readonly fromShipped?: boolean;
  readonly checkpoints: string;
  readonly out?: string;
}

type Report = (done: number, standing: string) => void;

function withBar<Value>(stage: string, total: number, work: (report: Report) => Value): Value {
  const options = { format: FORMAT, noTTYOutput: true, notTTYSchedule: LOG_EVERY_MS };
  const bar = new SingleBar(options, Presets.shades_classic);
  bar.start(total, 0, { stage, standing: '' });
  try {
    return work((done, standing) => {
      bar.update(done, { standing });
      // The work never yields to the bar's own timer.
      bar.render();
    });
  } finally {
    bar.stop();
  }
}

/** A wrong path must not come to light only after an hour's work. */
function prepareFor(out: string, checkpoints: string): void {
  const isFolder = (path: string): boolean => statSync(path).isDirectory();
  if (out.endsWith(sep) || (existsSync(out) && isFolder(out))) {
    throw new Error(`${out} is not a file`);
  }
  for (const folder of [dirname(out), checkpoints]) {
    if (existsSync(folder) && !isFolder(folder)) throw new Error(`${folder} is not a folder`);
    mkdirSync(folder, { recursive: true });
  }
}

export function train(
  game: GameId,
  options: TrainOptions,
  makeKernel: MakeKernel<LearningKernel>,
): void {
  const subject = expertGameOf(game);
  const { deals = subject.deals, out = `src/games/${game}/expert/weights.json` } = options;
  prepareFor(out, options.checkpoints);
  const common = { subject, makeKernel };
  const checkpoint = join(options.checkpoints, `${game}.checkpoint`);
  const start = options.fromShipped ? exactOf(weightsOf(game).policy) : undefined;
  const policy = withBar('Playing', deals, (report) =>
    pack(trainPolicy({ ...common, deals, start, checkpoint, report })),
  );
  const guessing = { deals: Math.min(deals, BELIEF_DEALS), policy: new Policy(unpack(policy)) };
  const belief = withBar('Guessing', guessing.deals, (report) =>
    pack(trainBelief({ ...common, ...guessing, report })),
  );
  const weights: Weights = { policy, belief };
  writeFileSync(out, `${JSON.stringify(weights, null, 2)}\n`);
  // Left in place, it would make the next run learn nothing, whatever had been changed.
  rmSync(checkpoint);
}
