import { WORDS } from '../../words/all.ts';
import { type Language, preferredLanguage } from '../../words/language.ts';
import type { Words } from '../../words/words.ts';
import { useSettings } from '../settings/store.ts';
import { da } from './da.ts';
import { en, type Text } from './en.ts';
import { nb } from './nb.ts';

export function useLanguage(): Language {
  return useSettings().language ?? preferredLanguage(navigator.languages);
}

/** The reader's version of a screen's own catalogue. */
export function useCatalogue<Catalogue>(versions: Record<Language, Catalogue>): Catalogue {
  return versions[useLanguage()];
}

export function useText(): Text {
  return useCatalogue({ da, nb, en });
}

export function useWords(): Words {
  return useCatalogue(WORDS);
}
