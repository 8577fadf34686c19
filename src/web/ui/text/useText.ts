import { GAME_IDS, type GameId, gameName } from '../../../games/list.ts';
import { type Language, preferredLanguage } from '../../../words/language.ts';
import { WORDS, type Words } from '../../../words/words.ts';
import { useSettings } from '../../platform/settings.ts';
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

export interface AppWords extends Words {
  readonly games: Record<GameId, string>;
}

function wordsIn(language: Language): AppWords {
  const names = GAME_IDS.map((id) => [id, gameName(id, language)]);
  return { ...WORDS[language], games: Object.fromEntries(names) };
}

const APP_WORDS = { da: wordsIn('da'), nb: wordsIn('nb'), en: wordsIn('en') };

export function useWords(): AppWords {
  return useCatalogue(APP_WORDS);
}
