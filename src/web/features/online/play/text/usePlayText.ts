import { useCatalogue } from '../../../../ui/text/useText.ts';
import { da } from './da.ts';
import { en, type PlayText } from './en.ts';
import { nb } from './nb.ts';

export function usePlayText(): PlayText {
  return useCatalogue({ da, nb, en });
}
