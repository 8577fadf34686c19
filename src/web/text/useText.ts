import { WORDS } from '../../words/all.ts';
import { type Language, preferredLanguage } from '../../words/language.ts';
import type { Words } from '../../words/words.ts';
import { useSettings } from '../settings/store.ts';
import { da } from './da.ts';
import { en, type Text } from './en.ts';
import { nb } from './nb.ts';

const TEXTS: Record<Language, Text> = { da, nb, en };

export function useLanguage(): Language {
  return useSettings().language ?? preferredLanguage(navigator.languages);
}

export function useText(): Text {
  return TEXTS[useLanguage()];
}

export function useWords(): Words {
  return WORDS[useLanguage()];
}
