import { verdictOn } from '../games/records.ts';
import type { ReplayResult } from './types.ts';

/** Checks and scores a deal record, given as parsed JSON. A bad one is refused, never thrown. */
export function replay(record: unknown): ReplayResult {
  return verdictOn(record) as ReplayResult;
}
