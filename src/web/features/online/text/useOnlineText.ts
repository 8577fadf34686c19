import { useCatalogue } from '../../../ui/text/useText.ts';
import { da } from './da.ts';
import { en, type OnlineText } from './en.ts';
import { nb } from './nb.ts';

export function useOnlineText(): OnlineText {
  return useCatalogue({ da, nb, en });
}
