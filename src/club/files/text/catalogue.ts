import { FIRST_YEAR, LAST_YEAR } from '../../day.ts';
import type { Damage } from '../common/damage.ts';
import {
  type AssumptionCode,
  FILE_LIMITS,
  MEGABYTE,
  type ProblemCode,
} from '../common/findings.ts';

export const FILE_MB = FILE_LIMITS.bytes / MEGABYTE;
export const UNPACKED_MB = FILE_LIMITS.unpackedBytes / MEGABYTE;
export const YEARS = `${FIRST_YEAR}–${LAST_YEAR}`;

interface Assumed {
  readonly count: number;
  /** Quoted, and ready to stand in a sentence. */
  readonly examples: string;
  readonly game: string;
  readonly lowestWins: boolean;
}

type Titled = 'sheet' | 'date' | 'winner' | 'game' | 'player';
type Detail = 'points' | 'note' | 'deals' | 'rules' | 'bots';

export interface FileText {
  /** The reader must know each of these again: see lists/headings.ts. */
  readonly headings: Record<Titled | Detail, string>;
  /** Under the heading for bots. */
  readonly yes: string;
  quote(text: string): string;
  line(number: number): string;
  result(number: number): string;
  sheet(name: string): string;
  readonly problems: Record<ProblemCode, (value: string) => string>;
  /** Follows the sentence that a file or a result is damaged. */
  readonly damage: Record<Damage, string>;
  readonly assumptions: Record<AssumptionCode, (assumed: Assumed) => string>;
  readonly moreProblems: string;
  /** Of an export that is too large to be imported. */
  readonly oversized: string;
}
