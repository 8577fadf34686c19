import { useLanguage } from '../text/useText.ts';

/** Writes expected points to a tenth, which is about as exact as the search is. */
export function usePoints(): (points: number) => string {
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const { format } = new Intl.NumberFormat(useLanguage(), tenths);
  return (points) => format(Math.round(points * 10) / 10 || 0).replace('-', '−');
}
