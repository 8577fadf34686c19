import { useCatalogue } from '../../text/useText.ts';
import { da } from './da.ts';
import { en, type ShareText } from './en.ts';
import { nb } from './nb.ts';

export function useShareText(): ShareText {
  return useCatalogue({ da, nb, en });
}
