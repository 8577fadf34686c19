import type { ReactNode } from 'react';
import {
  COLUMN_ROLES,
  type ColumnRole,
  type RoleColumn,
} from '../../../../club/files/common/roles.ts';
import { useFormat } from '../text/useClubText.ts';
import { answerTo, type ColumnProps, withAnswer } from './answers.ts';
import { useSheetText } from './sheet-text.ts';

function RoleChoice(props: ColumnProps & { readonly column: RoleColumn }): ReactNode {
  const { table, column, answers, onChange } = props;
  const text = useSheetText();
  const isOpen = column.mustAsk && !answerTo(answers, table, column);
  const role = answerTo(answers, table, column)?.role ?? column.role;
  const roles = new Set<ColumnRole>([...COLUMN_ROLES, role]);
  return (
    <select
      aria-label={text.roleOf(column.title || text.column(column.place + 1))}
      value={isOpen ? '' : role}
      onChange={({ target }) =>
        onChange(withAnswer(answers, table, column, target.value as ColumnRole))
      }
    >
      {isOpen && <option value="">?</option>}
      {[...roles].map((each) => (
        <option key={each} value={each}>
          {text.roles[each]}
        </option>
      ))}
    </select>
  );
}

function lookOf({ role, doubt }: RoleColumn): string | undefined {
  if (doubt) return 'doubted';
  return role === 'skip' ? 'quiet' : undefined;
}

/** The top of a table, with a role to choose above each column. */
export function SheetTable(props: ColumnProps): ReactNode {
  const text = useSheetText();
  const format = useFormat();
  const { sheet, columns, rows, rowCount } = props.table;
  const lines = rows.map((cells, line) => ({ cells, line }));
  return (
    <div className="stack tight">
      {sheet && <h3>{sheet}</h3>}
      <div className="sheet-table">
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column.place} scope="col" className={lookOf(column)}>
                  <RoleChoice {...props} column={column} />
                  {column.title || text.column(column.place + 1)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lines.map(({ cells, line }) => (
              <tr key={line}>
                {columns.map((column) => (
                  <td key={column.place} className={lookOf(column)}>
                    {cells[column.place]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rowCount > rows.length && <p className="quiet">{text.moreRows(format.number(rowCount))}</p>}
    </div>
  );
}
