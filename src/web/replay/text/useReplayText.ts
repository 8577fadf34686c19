import { useCatalogue } from '../../text/useText.ts';
import { da } from './da.ts';
import { en, type ReplayText } from './en.ts';
import { nb } from './nb.ts';

export function useReplayText(): ReplayText {
  return useCatalogue({ da, nb, en });
}
