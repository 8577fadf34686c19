// Uses the build, where a search is many times faster than under the test runner's imports.
import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { expect, it } from 'vitest';

const { chooseMove, createMatch } = createRequire(import.meta.url)('../../dist/index.js');

const LATE_IN_A_MATCH = {
  hearts: { totals: [85, 60, 64, 91] },
  sproyte: { totals: [6, 7, 9], dealsLeft: 0 },
};

/** Of two deals with the level in every seat: one by itself, and one late in a match. */
function signatureOf(game, level) {
  const match = createMatch(game, { seed: 1 });
  const hash = createHash('sha256');
  for (const [index, standing] of [{}, LATE_IN_A_MATCH[game]].entries()) {
    while (match.scores().length === index) {
      const { totals, dealsLeft, ...request } = match.request(match.toAct()[0]);
      const move = chooseMove({ ...request, ...standing }, { level, seed: 1 });
      hash.update(JSON.stringify(move));
      match.act(request.seat, move);
    }
  }
  return hash.digest('hex').slice(0, 12);
}

// A new signature means that a bot plays differently. Measure its strength before you enter it.
it.each([
  ['hearts', 'easy', '5c359e349186'],
  ['hearts', 'medium', 'db1b134a3c94'],
  ['hearts', 'hard', '1e439a4f5557'],
  ['hearts', 'expert', '833e7e2c79e1'],
  ['sproyte', 'easy', '5b63136ac5c9'],
  ['sproyte', 'medium', '1f83cf2a4f8d'],
  ['sproyte', 'hard', '0a0fdd965492'],
  ['sproyte', 'expert', 'e3a7f9bf739b'],
])('%s %s plays as it always has', (game, level, signature) => {
  expect(signatureOf(game, level)).toBe(signature);
});
