import { useCatalogue } from '../../../ui/text/useText.ts';
import { da } from './da.ts';
import { en, type MoveText } from './en.ts';
import { nb } from './nb.ts';

export function useMoveText(): MoveText {
  return useCatalogue({ da, nb, en });
}
