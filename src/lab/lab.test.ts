import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { afterAll, expect, it } from 'vitest';
import { assemble } from '../../scripts/assemble.mjs';
import { seededRandom } from '../cards/random.ts';
import { expertGameOf, weightsOf } from '../games/bots/bundled.ts';
import { GAME_IDS } from '../games/list.ts';
import { instantiate } from '../net/kernel.ts';
import { SHAPE, scoresAtRandom } from '../net/testing/nets.ts';
import { pack, unpack } from '../net/weights.ts';
import { Policy } from '../search/expert/policy.ts';
import { attack } from './attack.ts';
import { compare } from './compare.ts';
import { marginOverMedium } from './exam.ts';
import { Learner } from './learner.ts';
import { train } from './train.ts';
import { trainPolicy } from './train-policy.ts';

const makeKernel = instantiate(await assemble('learn'));
const folder = mkdtempSync(join(tmpdir(), 'stikk-lab-'));
afterAll(() => rmSync(folder, { recursive: true }));

it('moves each weight the way that raises the goal', () => {
  const learner = new Learner(SHAPE, makeKernel, seededRandom(1));
  const { weights } = learner;
  const slopes = [1, -2, 0, 0.5, 3];
  const goal = () =>
    scoresAtRandom(learner.net, 1).reduce((sum, score, move) => sum + score * slopes[move], 0);
  const rises = [...weights].map((weight, index) => {
    const before = goal();
    weights[index] += 1e-4;
    const rise = (goal() - before) / 1e-4;
    weights[index] = weight;
    return rise;
  });

  const before = weights.slice();
  goal();
  for (const [move, slope] of slopes.entries()) learner.setSlope(move, slope);
  learner.learn();
  learner.step(0.01);
  const telling = [...weights.keys()].filter((index) => Math.abs(rises[index]) > 0.005);
  expect(telling.length).toBeGreaterThan(500);
  expect(telling.filter((index) => (weights[index] - before[index]) * rises[index] < 0)).toEqual(
    [],
  );
});

it.each(GAME_IDS)('trains nets for %s in the shape of the shipped ones', (game) => {
  const out = join(folder, 'new', `${game}.json`);
  train(game, { deals: 100, checkpoints: folder, out }, makeKernel);
  const [weights, shipped] = [JSON.parse(readFileSync(out, 'utf8')), weightsOf(game)];
  expect(weights.policy.shape).toEqual(shipped.policy.shape);
  expect(weights.belief.shape).toEqual(shipped.belief.shape);
  expect(existsSync(join(folder, `${game}.checkpoint`))).toBe(false);
});

it('goes on from the checkpoint of a run that was stopped', () => {
  const checkpoint = join(folder, 'stopped.checkpoint');
  const standings = [];
  const report = (_, standing) => standings.push(standing);
  const training = { subject: expertGameOf('sproyte'), makeKernel, deals: 50, checkpoint, report };
  const [first, again] = [trainPolicy(training), trainPolicy(training)];
  expect(standings).toEqual([expect.stringContaining('points'), `Going on from ${checkpoint}`]);
  expect(again.weights.every((weight, index) => weight === first.weights[index])).toBe(true);
  expect(() => trainPolicy({ ...training, start: first })).toThrow('without --from-shipped');
});

it.each([
  ['is damaged', serialize({ version: 1, deals: 50, weights: [] }).subarray(0, 20)],
  ['is from a later version', serialize({ version: 3 })],
  ['is of a net with other features', serialize({ version: 1, deals: 50, weights: [[1]] })],
])('names a checkpoint that %s, and leaves it', (cause, bytes) => {
  const checkpoints = mkdtempSync(join(folder, 'unusable-'));
  const path = join(checkpoints, 'hearts.checkpoint');
  writeFileSync(path, bytes);
  const options = { deals: 50, checkpoints, out: join(checkpoints, 'out.json') };
  expect(() => train('hearts', options, makeKernel)).toThrow(`${path} ${cause}`);
  expect(readFileSync(path)).toEqual(bytes);
});

it.each([folder, join(folder, 'unmade/')])('refuses a folder for the weights at once', (out) => {
  expect(() => train('hearts', { checkpoints: folder, out }, makeKernel)).toThrow('is not a file');
});

it.each([
  ['hearts', 1],
  ['sproyte', 0.1],
])('ships a net for %s that beats medium with no search', (game, least) => {
  const policy = new Policy(unpack(weightsOf(game).policy));
  expect(marginOverMedium(expertGameOf(game), policy, 1000)).toBeGreaterThan(least);
});

it.each(GAME_IDS)('learns in a few deals to play %s better than at first', (game) => {
  const subject = expertGameOf(game);
  const marginAfter = (deals) => {
    const checkpoint = join(folder, `${game}-${deals}.checkpoint`);
    const net = trainPolicy({ subject, makeKernel, deals, checkpoint, report() {} });
    return marginOverMedium(subject, new Policy(unpack(pack(net))), 300);
  };
  expect(marginAfter(2000) - marginAfter(1)).toBeGreaterThan(subject.spread / 20);
});

it('trains an attacker that shoots more moons against easy than against the net', () => {
  const [ofEasy, ofNet] = ['easy', 'expert,net-alone'].map((name) => {
    const sentence = attack('hearts', name, { training: 200, deals: 300, seed: 1 }, makeKernel);
    return Number(sentence.match(/[\d.]+/));
  });
  expect(ofNet).toBeGreaterThan(0);
  expect(ofEasy).toBeGreaterThan(ofNet);
});

it('finds a bot even with itself, and medium ahead of random in matches', () => {
  const matches = { pairs: 10, seed: 1, matches: true };
  expect(compare('sproyte', ['easy', 'easy'], matches)).toContain('wins 50.0 ± 0.0 %');
  expect(compare('hearts', ['medium', 'random'], matches)).toMatch(/wins (9\d|100)\./);
});
