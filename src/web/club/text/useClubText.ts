import { useCatalogue } from '../../text/useText.ts';
import { da } from './da.ts';
import { type ClubText, en } from './en.ts';
import { nb } from './nb.ts';

export function useClubText(): ClubText {
  return useCatalogue({ da, nb, en });
}
