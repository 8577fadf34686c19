import type { ReactNode } from 'react';
import { type ColumnRole, DOUBTS } from '../../../../club/files/common/roles.ts';
import { FILE_TEXTS } from '../../../../club/files/text/all.ts';
import { Segments } from '../../../ui/fields.tsx';
import { useLanguage } from '../../../ui/text/useText.ts';
import { answerTo, type ColumnProps, withAnswer } from './answers.ts';
import { useSheetText } from './sheet-text.ts';

/** A plain question for each of a table's columns that is, or was, in doubt. */
export function ColumnQuestions({ table, answers, onChange }: ColumnProps): ReactNode {
  const text = useSheetText();
  const { problems } = FILE_TEXTS[useLanguage()];
  return table.columns.map((column) => {
    const answer = answerTo(answers, table, column);
    const doubt = answer?.doubt ?? column.doubt;
    if (!doubt) return null;
    const roles: readonly ColumnRole[] = DOUBTS[doubt];
    const isYesOrNo = roles.length === 2 && roles.includes('skip');
    const yesOrNo = (role: ColumnRole): string => (role === 'skip' ? text.no : text.yes);
    const samples = new Set(table.rows.map((cells) => cells[column.place]).filter(Boolean));
    return (
      <Segments
        key={column.place}
        className="sheet-question"
        label={
          <>
            {problems[doubt](column.title || String(column.place + 1))}
            <span className="quiet">{[...samples].join(', ')} …</span>
          </>
        }
        hint={column.mustAsk || answer ? undefined : text.guessed}
        values={roles}
        value={answer?.role ?? (column.mustAsk ? null : column.role)}
        nameOf={(role) => (isYesOrNo ? yesOrNo(role) : text.roles[role])}
        onChange={(role) => onChange(withAnswer(answers, table, column, role))}
      />
    );
  });
}
