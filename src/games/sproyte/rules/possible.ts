import { defaultRules } from '../../../engine/options.ts';
import { allSeats } from '../../../engine/seats.ts';
import { HAND_SIZE, SEATS } from './deal.ts';
import { MODES } from './mode.ts';
import { SPROYTE_OPTIONS } from './options.ts';
import { sproytePoints } from './scoring.ts';

/** What is known of a deal, by seat. */
interface Told {
  readonly points: readonly number[];
  readonly mode?: string | undefined;
  readonly tricks?: readonly number[] | undefined;
}

/** Every way that three can share the tricks. */
function trickShares(): number[][] {
  return allSeats(HAND_SIZE + 1).flatMap((first) => {
    const left = HAND_SIZE - first;
    return allSeats(left + 1).map((second) => [first, second, left - second]);
  });
}

function areEqual(one: readonly number[], other: readonly number[]): boolean {
  return one.length === other.length && one.every((each, seat) => each === other[seat]);
}

function isPossibleForThree({ points, mode, tricks }: Told): boolean {
  const shares = trickShares().filter((share) => !tricks || areEqual(share, tricks));
  const modes = MODES.filter((each) => mode === undefined || each === mode);
  return [false, true].some((minusPoints) => {
    const rules = { ...defaultRules(SPROYTE_OPTIONS), minusPoints };
    return modes.some((each) =>
      shares.some((share) => areEqual(sproytePoints(rules, each, share), points)),
    );
  });
}

/** Whether some house rules give this deal. Of four, one sat out with no trick and no point. */
export function isPossibleOutcome(told: Told): boolean {
  const { points, mode, tricks } = told;
  if (points.length !== SEATS + 1) return isPossibleForThree(told);
  return points.some((own, out) => {
    if (own !== 0 || (tricks && tricks[out] !== 0)) return false;
    const rest = { points: points.toSpliced(out, 1), mode, tricks: tricks?.toSpliced(out, 1) };
    return isPossibleForThree(rest);
  });
}
