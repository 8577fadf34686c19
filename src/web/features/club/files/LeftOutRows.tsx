import type { ReactNode } from 'react';
import { sumOf } from '../../../../cards/sum.ts';
import { type Assumption, LEFT_OUT_CODES } from '../../../../club/files/common/findings.ts';
import { useFormat } from '../text/useClubText.ts';
import { useSheetText } from './sheet-text.ts';

interface Props {
  readonly assumptions: readonly Assumption[];
}

/** How many rows the reader made no results of, and why. */
export function LeftOutRows({ assumptions }: Props): ReactNode {
  const text = useSheetText();
  const format = useFormat();
  const reasons = LEFT_OUT_CODES.flatMap((code) =>
    assumptions.filter((each) => each.code === code).map(({ count }) => ({ code, count })),
  );
  if (reasons.length === 0) return null;
  const total = sumOf(reasons, ({ count }) => count);
  return (
    <div className="stack tight left-out-rows">
      <h3>{text.leftOut(format.number(total))}</h3>
      <ul>
        {reasons.map(({ code, count }) => (
          <li key={code}>
            {text.reasons[code]}: {format.number(count)}
          </li>
        ))}
      </ul>
    </div>
  );
}
