import type { Row } from './draft.ts';
import type { RowBudget } from './findings.ts';

/** A cell that reaches down over several lines. */
export interface MergedCell {
  readonly column: number;
  readonly firstLine: number;
  readonly lastLine: number;
}

/** Writes each merged cell's text in all the rows that it covers. */
export function spreadMerged(
  rows: readonly Row[],
  merged: readonly MergedCell[],
  budget: RowBudget,
): readonly Row[] {
  if (merged.length === 0) return rows;
  const places = new Map(rows.map(({ line }, place) => [line, place]));
  const grid = rows.map(({ cells }) => [...cells]);
  for (const { column, firstLine, lastLine } of merged) {
    const first = places.get(firstLine) ?? rows.length;
    const text = grid[first]?.[column];
    if (!text) continue;
    for (let place = first + 1; (rows[place]?.line ?? Number.NaN) <= lastLine; place++) {
      const cells = grid[place] ?? [];
      budget.spendCells(Math.max(1, column - cells.length));
      budget.spendText(text);
      while (cells.length < column) cells.push('');
      cells[column] ||= text;
    }
  }
  return rows.map((row, place) => ({ ...row, cells: grid[place] ?? [] }));
}
