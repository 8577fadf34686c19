import { useCatalogue } from '../../text/useText.ts';
import { da } from './da.ts';
import { en, type HistoryText } from './en.ts';
import { nb } from './nb.ts';

export function useHistoryText(): HistoryText {
  return useCatalogue({ da, nb, en });
}
