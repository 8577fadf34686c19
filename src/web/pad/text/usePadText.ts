import { useCatalogue } from '../../text/useText.ts';
import { da } from './da.ts';
import { en, type PadText } from './en.ts';
import { nb } from './nb.ts';

export function usePadText(): PadText {
  return useCatalogue({ da, nb, en });
}
