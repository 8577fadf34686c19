import { useEffect, useState } from 'react';
import { DAY_MS } from '../../../../input/time.ts';
import type { Language } from '../../../../words/language.ts';
import { localeOf } from '../../../../words/language.ts';
import { useLanguage } from '../../../ui/text/useText.ts';
import type { PlayText } from './text/en.ts';
import { usePlayText } from './text/usePlayText.ts';

const TICK_MS = 60_000;
const NEAR_DAYS = ['yesterday', 'today', 'tomorrow'] as const;

function midnightBefore(moment: number): number {
  return new Date(moment).setHours(0, 0, 0, 0);
}

/** "14:10 yesterday", by the device's own clock and time zone. */
export function spellMoment(
  moment: number,
  now: number,
  language: Language,
  text: PlayText['moment'],
): string {
  const locale = localeOf(language);
  const date = new Date(moment);
  const time = date.toLocaleTimeString(locale, { timeStyle: 'short' });
  // Rounded, as a day has 23 or 25 hours when the clocks change.
  const days = Math.round((midnightBefore(moment) - midnightBefore(now)) / DAY_MS);
  const near = NEAR_DAYS[days + 1];
  if (near) return text[near](time);
  return text.on(date.toLocaleDateString(locale, { day: 'numeric', month: 'long' }), time);
}

/** Draws anew each minute, so that "today" stays true on a page that is left open. */
export function useMoments(): (moment: number) => string {
  const language = useLanguage();
  const text = usePlayText().moment;
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return (moment) => spellMoment(moment, Date.now(), language, text);
}
