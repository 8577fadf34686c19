import { seededRandom } from '../../cards/random.ts';

export const SHAPE = { stateRows: 30, stateWidth: 64, moveRows: 24, moveWidth: 32 };
const MOVES = 5;

export function scoresAtRandom(net, seed) {
  const random = seededRandom(seed);
  const features = net.begin();
  for (let group = 0; group < 3; group++) features.row(random.below(10), 10);
  for (let move = 0; move < MOVES; move++) {
    features.beginMove();
    features.pair(random.below(3), 3, random.below(4), 4);
    features.triple(random.below(2), 2, random.below(2), 2, random.below(3), 3);
  }
  net.score();
  return Array.from({ length: MOVES }, (_, move) => net.scoreOf(move));
}
