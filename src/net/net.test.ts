import { expect, it } from 'vitest';
import { assemble } from '../../scripts/assemble.mjs';
import { seededRandom } from '../cards/random.ts';
import { WEIGHTS } from './frame.ts';
import compiled from './kernel.json' with { type: 'json' };
import { instantiate, plainKernel, simdKernel } from './kernel.ts';
import { Net } from './net.ts';
import { weightCount } from './shape.ts';
import { SHAPE, scoresAtRandom } from './testing/nets.ts';
import { pack, unpack } from './weights.ts';

function randomWeights(largest) {
  const random = seededRandom('weights');
  const draw = () => (largest * (random.below(999) - 499)) / 499;
  return { shape: SHAPE, weights: Float32Array.from({ length: weightCount(SHAPE) }, draw) };
}

it('ships the kernel that its source compiles to (else: npm run kernel)', async () => {
  expect(compiled.base64).toBe(Buffer.from(await assemble('score')).toString('base64'));
});

// With the larger weights, sums reach their limit.
it.each([0.3, 1])(
  'gives the same bits in WebAssembly and in TypeScript, with weights to %d',
  (largest) => {
    const packed = pack(randomWeights(largest));
    const [simd, plain] = [unpack(packed, simdKernel), unpack(packed, plainKernel)];
    for (let seed = 0; seed < 50; seed++) {
      const scores = scoresAtRandom(simd, seed);
      expect(new Set(scores).size).toBeGreaterThan(1);
      expect(scoresAtRandom(plain, seed)).toEqual(scores);
    }
  },
);

it('packs no weight that would make the kernels differ', () => {
  expect(() => pack(randomWeights(1.1))).toThrow('is too large');
});

it('scores nearly as the floats of training do, once it is packed', async () => {
  const exact = new Net(SHAPE, instantiate(await assemble('forward')));
  const trained = randomWeights(0.3);
  exact.floats.set(trained.weights, WEIGHTS);
  const shipped = unpack(JSON.parse(JSON.stringify(pack(trained))));
  const scoresOf = (net) => [...Array(50).keys()].flatMap((seed) => scoresAtRandom(net, seed));
  const [wanted, got] = [scoresOf(exact), scoresOf(shipped)];
  const errors = got.map((score, index) => Math.abs(score - wanted[index]));
  expect(Math.max(...errors)).toBeLessThan((Math.max(...wanted) - Math.min(...wanted)) / 15);
});
