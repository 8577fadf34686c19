import { useCatalogue } from '../../text/useText.ts';
import type { LearnText } from './catalogue.ts';
import { da } from './da.ts';
import { en } from './en.ts';
import { nb } from './nb.ts';

export function useLearnText(): LearnText {
  return useCatalogue({ da, nb, en });
}
