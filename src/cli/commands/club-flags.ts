// The flags that answer the questions of the reader of results. Nothing here loads the reader.
import { type Command, InvalidArgumentError } from 'commander';
import { FIRST_YEAR, LAST_YEAR } from '../../club/day.ts';
import type { FileProblem } from '../../club/files/common/findings.ts';
import { COLUMN_ROLES, type ColumnAnswer, DOUBTS, isDoubt } from '../../club/files/common/roles.ts';
import { wholeNumber } from '../common/arguments.ts';

export interface AnswerFlags {
  readonly column?: readonly ColumnAnswer[];
  readonly sheet?: string;
  readonly year?: number;
}

const ROLE_LIST = COLUMN_ROLES.join(', ');

function columnArgument(text: string, earlier: readonly ColumnAnswer[] = []): ColumnAnswer[] {
  const equals = text.lastIndexOf('=');
  const heading = text.slice(0, Math.max(equals, 0)).trim();
  if (heading === '') throw new InvalidArgumentError('Write HEADING=ROLE, as in Mester=winner.');
  const written = text.slice(equals + 1).trim();
  const role = COLUMN_ROLES.find((each) => each === written.toLowerCase());
  if (!role) throw new InvalidArgumentError(`Choose the role from ${ROLE_LIST}.`);
  return [...earlier, { heading, role }];
}

export function addAnswerFlags(command: Command): void {
  const columnHelp = `what a column is, by heading or number; may be repeated. Roles: ${ROLE_LIST}`;
  command
    .option('--column <heading=role>', columnHelp, columnArgument)
    .option('--sheet <name>', 'read only this sheet')
    .option('--year <year>', 'for results that have none', wholeNumber(FIRST_YEAR, LAST_YEAR));
}

/** A heading that a shell would trip over is given by its number. */
function columnFlag({ value = '', column }: FileProblem, role: string): string {
  if (/^[\p{L}\p{N}_.-]+$/u.test(value)) return `--column ${value}=${role}`;
  const isQuotable = /^[\p{L}\p{N}_. -]+$/u.test(value);
  return isQuotable ? `--column "${value}=${role}"` : `--column ${column}=${role}`;
}

/** The sentence that tells which flag answers a problem, if one does. */
export function adviceOn(problem: FileProblem, sheets: readonly string[]): string | null {
  const { code } = problem;
  if (isDoubt(code)) {
    return `Answer with ${DOUBTS[code].map((role) => columnFlag(problem, role)).join(' or ')}.`;
  }
  if (code === 'missing-year') return 'Answer with --year.';
  if (code === 'no-winner-column') return 'Say what the columns are with --column HEADING=ROLE.';
  if (code === 'no-such-column') return 'Give --column a heading or a number, counted from 1.';
  if (code !== 'repeated-sheet' && code !== 'no-such-sheet') return null;
  if (sheets.length === 0) return 'Leave out --sheet, as the file has only one.';
  return `Give --sheet one of ${sheets.map((name) => `“${name}”`).join(', ')}.`;
}
