import { useMemo } from 'react';
import { type Language, localeOf } from '../../../words/language.ts';
import { useLanguage } from './useText.ts';

/** Writes a true minus sign, which is easier to see than a hyphen. */
export function signed(points: number): string {
  return points < 0 ? `−${-points}` : String(points);
}

/** "Anna 16, Bo −3", with no line broken between a name and its total. */
export function standingLine(names: readonly string[], totals: readonly number[]): string {
  // A second Anna is "Anna 2", which would run into her total.
  const labels = names.map((name) => (/\d$/.test(name) ? `${name}:` : name));
  return labels.map((label, seat) => `${label}\u00a0${signed(totals[seat] ?? 0)}`).join(', ');
}

export interface Figures {
  /** With one decimal. */
  tenths(value: number): string;
  /** Likewise, and with a plus above zero. */
  change(value: number): string;
  percent(share: number): string;
  /** Of a day as `YYYY-MM-DD`. */
  calendarDay(day: string): string;
  /** These take milliseconds since 1970. */
  day(moment: number): string;
  dayAndTime(moment: number): string;
  /** Without the year, for what is under way. */
  recentDay(moment: number): string;
  month(moment: number): string;
  time(moment: number): string;
}

const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

function figuresIn(language: Language): Figures {
  const locale = localeOf(language);
  function decimal(signDisplay: 'auto' | 'exceptZero'): (value: number) => string {
    const { format } = new Intl.NumberFormat(locale, { ...TENTHS, signDisplay });
    // Rounded first, so that a little under zero is not written as minus zero.
    return (value) => format(Math.round(value * 10) / 10 || 0).replace('-', '−');
  }
  const day = new Intl.DateTimeFormat(locale, { dateStyle: 'medium' }).format;
  return {
    tenths: decimal('auto'),
    change: decimal('exceptZero'),
    percent: (share) => `${Math.round(100 * share)}\u00a0%`,
    calendarDay: (text) => day(new Date(`${text}T12:00`)),
    day,
    dayAndTime: new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' }).format,
    recentDay: new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'short' }).format,
    month: new Intl.DateTimeFormat(locale, { month: 'short', year: 'numeric' }).format,
    time: new Intl.DateTimeFormat(locale, { timeStyle: 'short' }).format,
  };
}

export function useFigures(): Figures {
  const language = useLanguage();
  return useMemo(() => figuresIn(language), [language]);
}
