import './data-table.css';
import type { ReactNode } from 'react';
import { useFirstFew } from './useFirstFew.tsx';

type Row = readonly ReactNode[];

interface Props {
  readonly label: string;
  readonly head: readonly string[];
  /** Each begins with its heading. */
  readonly rows: readonly Row[];
  readonly atFirst?: number;
  /** The cells hold fields to type in. */
  readonly withFields?: boolean;
}

/** A table of figures. If it is too wide, it scrolls by itself and the page does not. */
export function DataTable({ label, head, rows, atFirst = 12, withFields }: Props): ReactNode {
  const [shown, more] = useFirstFew(rows, atFirst);
  const columns = head.map((title, place) => ({ title, place }));
  const lines = shown.map((row, line) => ({ row, line }));
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className={withFields ? 'data-table with-fields' : 'data-table'} tabIndex={0}>
        <table aria-label={label}>
          <thead>
            <tr>
              {columns.map(({ title, place }) => (
                <th key={place} scope="col">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lines.map(({ row, line }) => (
              <tr key={line}>
                <th scope="row">{row[0]}</th>
                {columns.slice(1).map(({ place }) => (
                  <td key={place}>{row[place]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {more}
    </>
  );
}
