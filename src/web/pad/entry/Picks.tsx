import type { ReactNode } from 'react';
import { Segments, type SegmentsProps } from '../../ui/fields.tsx';

/** A row of equal choices, so that each player keeps a column. It may have none chosen. */
export function Picks<Value extends string | number>(props: SegmentsProps<Value>): ReactNode {
  return <Segments {...props} className={`picks ${props.className ?? ''}`} />;
}
