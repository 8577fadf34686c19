// What the user has said about a sheet.
import type { FileProblem } from '../../../../club/files/common/findings.ts';
import {
  type ColumnAnswer,
  type ColumnRole,
  type Doubt,
  type FileAnswers,
  isDoubt,
  type RoleColumn,
  type TableSample,
} from '../../../../club/files/common/roles.ts';

interface GivenAnswer extends ColumnAnswer {
  /** Kept so that the question stays where it was, and the answer can be changed. */
  readonly doubt?: Doubt;
}

export interface GivenAnswers extends FileAnswers {
  readonly columns?: readonly GivenAnswer[];
}

export interface ColumnProps {
  readonly table: TableSample;
  readonly answers: GivenAnswers;
  onChange(answers: GivenAnswers): void;
}

export function answerTo(
  { columns = [] }: GivenAnswers,
  { id }: TableSample,
  { place }: RoleColumn,
): GivenAnswer | undefined {
  return columns.find(({ table, heading }) => table === id && heading === String(place + 1));
}

export function withAnswer(
  answers: GivenAnswers,
  table: TableSample,
  column: RoleColumn,
  role: ColumnRole,
): GivenAnswers {
  const earlier = answerTo(answers, table, column);
  const others = answers.columns?.filter((answer) => answer !== earlier) ?? [];
  const doubt = earlier?.doubt ?? column.doubt;
  const answer = { table: table.id, heading: String(column.place + 1), role, doubt };
  return { ...answers, columns: [...others, answer] };
}

/** True of a problem that an answer settles, with no change to the file. */
export function isQuestion({ code }: FileProblem): boolean {
  return isDoubt(code) || ['missing-year', 'repeated-sheet', 'no-winner-column'].includes(code);
}
