import { expect, it } from 'vitest';
import { assemble } from '../../scripts/assemble.mjs';
import { seededRandom } from '../cards/random.ts';
import compiled from './kernel.json' with { type: 'json' };
import { plainKernel, simdKernel } from './kernel.ts';
import { Net } from './net.ts';
import { SHAPE, scoresAtRandom } from './testing/nets.ts';
import { pack, unpack } from './weights.ts';

function randomNet(makeKernel) {
  const net = new Net(SHAPE, makeKernel);
  const random = seededRandom('weights');
  for (const index of net.weights.keys()) net.weights[index] = (random.below(999) - 499) / 1777;
  return net;
}

it('ships the kernel that its source compiles to (else: npm run kernel)', async () => {
  expect(compiled.base64).toBe(Buffer.from(await assemble('score')).toString('base64'));
});

it('gives the same bits in WebAssembly and in TypeScript', () => {
  const [simd, plain] = [randomNet(simdKernel), randomNet(plainKernel)];
  for (let seed = 0; seed < 50; seed++) {
    const scores = scoresAtRandom(simd, seed);
    expect(new Set(scores).size).toBeGreaterThan(1);
    expect(scoresAtRandom(plain, seed)).toEqual(scores);
  }
});

it('packs each weight to within a sixtieth of the largest', () => {
  const net = randomNet(plainKernel);
  const { weights } = unpack(JSON.parse(JSON.stringify(pack(net))));
  const errors = [...weights].map((weight, index) => Math.abs(weight - net.weights[index]));
  expect(Math.max(...errors)).toBeLessThan(499 / 1777 / 60);
});
