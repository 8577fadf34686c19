import type { Random } from '../../cards/random.ts';

const ID_LENGTH = 12;

export function randomId(random: Random): string {
  return Array.from({ length: ID_LENGTH }, () => random.below(36).toString(36)).join('');
}
