import { useCatalogue } from '../text/useText.ts';
import type { RulesText } from './sections.ts';
import { da } from './text/da.ts';
import { en } from './text/en.ts';
import { nb } from './text/nb.ts';

export function useRulesText(): RulesText {
  return useCatalogue({ da, nb, en });
}
