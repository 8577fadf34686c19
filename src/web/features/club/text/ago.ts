import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../../input/time.ts';
import { useLanguage } from '../../../ui/text/useText.ts';

const JUST_NOW = { da: 'for et øjeblik siden', nb: 'for et øyeblikk siden', en: 'a moment ago' };

/** Says how long ago something was, such as "5 minutes ago", given the milliseconds since. */
export function useAgo(): (ms: number) => string {
  const language = useLanguage();
  const relative = new Intl.RelativeTimeFormat(language);
  return (ms) => {
    if (ms < MINUTE_MS) return JUST_NOW[language];
    if (ms < HOUR_MS) return relative.format(-Math.floor(ms / MINUTE_MS), 'minute');
    if (ms < 2 * DAY_MS) return relative.format(-Math.floor(ms / HOUR_MS), 'hour');
    return relative.format(-Math.floor(ms / DAY_MS), 'day');
  };
}
