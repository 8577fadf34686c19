import { useCatalogue } from '../../text/useText.ts';
import type { HintText } from './catalogue.ts';
import { da } from './da.ts';
import { en } from './en.ts';
import { nb } from './nb.ts';

export function useHintText(): HintText {
  return useCatalogue({ da, nb, en });
}
