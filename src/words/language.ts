export const LANGUAGES = ['da', 'nb', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The same text in every language. */
export type Translated<Text> = Readonly<Record<Language, Text>>;

/** Each language's name for itself. */
export const LANGUAGE_NAMES: Record<Language, string> = { da: 'Dansk', nb: 'Norsk', en: 'English' };

/** Reads a browser's tag (`da-DK`) or a locale (`nb_NO.UTF-8`). All Norwegian gets bokmål. */
export function parseLanguage(tag: string): Language | null {
  const code = tag.toLowerCase().split(/[-_.]/)[0];
  if (code === 'no' || code === 'nn') return 'nb';
  return LANGUAGES.find((language) => language === code) ?? null;
}

export function preferredLanguage(tags: readonly string[]): Language {
  return tags.map(parseLanguage).find((language) => language !== null) ?? 'en';
}

/** "1 card" or "2 cards". The default plural is the English one. */
export function countOf(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

/** For dates and figures. British English puts the day before the month, as the other two do. */
export function localeOf(language: Language): string {
  return language === 'en' ? 'en-GB' : language;
}
