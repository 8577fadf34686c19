// How the page writes dates, numbers and names in one language.
import type { Language } from '../../words/language.ts';
import { WORDS } from '../../words/words.ts';
import { yearOf } from '../day.ts';
import type { MatchResult } from '../result.ts';
import { type Content, html, Markup } from './markup.ts';
import { PAGE_TEXTS, type PageText } from './text.ts';

export interface Wording {
  readonly language: Language;
  readonly text: PageText;
  /** The day, or the year where no more is known. */
  date(result: Pick<MatchResult, 'date' | 'yearOnly'>): string;
  number(value: number): string;
  /** "A, B and C". */
  list(items: readonly Markup[]): Content;
}

export function wordingIn(language: Language): Wording {
  const separator = language === 'nb' ? '.' : '-';
  const { list } = WORDS[language];
  return {
    language,
    text: PAGE_TEXTS[language],
    date: ({ date, yearOnly }) =>
      yearOnly ? String(yearOf(date)) : date.split('-').reverse().join(separator),
    number: new Intl.NumberFormat(language).format,
    list: (items) => (items.length > 1 ? new Markup(list(items.map((it) => it.source))) : items),
  };
}

/** Set apart, so that a name that is written from the right does not move what is beside it. */
export function nameOf(name: string): Markup {
  return html`<bdi>${name}</bdi>`;
}
