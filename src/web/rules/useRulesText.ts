import type { Language } from '../../words/language.ts';
import { useLanguage } from '../text/useText.ts';
import type { RulesText } from './sections.ts';
import { da } from './text/da.ts';
import { en } from './text/en.ts';
import { nb } from './text/nb.ts';

const TEXTS: Record<Language, RulesText> = { da, nb, en };

export function useRulesText(): RulesText {
  return TEXTS[useLanguage()];
}
