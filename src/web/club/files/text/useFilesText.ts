import { useCatalogue } from '../../../text/useText.ts';
import { da } from './da.ts';
import { en, type FilesText } from './en.ts';
import { nb } from './nb.ts';

export function useFilesText(): FilesText {
  return useCatalogue({ da, nb, en });
}
