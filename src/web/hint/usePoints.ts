import { useFigures } from '../text/useFigures.ts';

/** Writes expected points to a tenth, which is about as exact as the search is. */
export function usePoints(): (points: number) => string {
  return useFigures().tenths;
}
