import type { UnderWayReply } from '../../../../online/listed-table.ts';
import { clubPath } from '../../../platform/addresses.ts';
import { type Polled, usePolled } from './usePolled.ts';

const EVERY_MS = 4000;

export const FOLLOWING_TAB = 'live';

/** The club's open tables and score pads, kept fresh. */
export function useUnderWay(club: string): Polled<UnderWayReply> {
  return usePolled(club, '/live', EVERY_MS);
}

export function followingPath(club: string, pad: string): string {
  return `${clubPath(club, FOLLOWING_TAB)}?pad=${encodeURIComponent(pad)}`;
}
