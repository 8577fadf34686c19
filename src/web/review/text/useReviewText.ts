import { useCatalogue } from '../../text/useText.ts';
import { da } from './da.ts';
import { en, type ReviewText } from './en.ts';
import { nb } from './nb.ts';

export function useReviewText(): ReviewText {
  return useCatalogue({ da, nb, en });
}
