import { LAYOUTS_PER_CLOCK_READING } from '../race.ts';

/** A clock that runs out after about this many layouts. */
export function shortOfTime(layouts) {
  let readings = 0;
  return { outOfTime: () => ++readings > layouts / LAYOUTS_PER_CLOCK_READING };
}
