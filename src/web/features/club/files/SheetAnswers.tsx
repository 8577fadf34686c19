import { type ReactNode, useId, useState } from 'react';
import { FIRST_YEAR, LAST_YEAR } from '../../../../club/day.ts';
import type { Reading } from '../../../../club/files/read.ts';
import { Button } from '../../../ui/Button.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { type GivenAnswers, isQuestion } from './answers.ts';
import { ColumnQuestions } from './ColumnQuestions.tsx';
import { SheetTable } from './SheetTable.tsx';
import { useSheetText } from './sheet-text.ts';

interface Props {
  readonly reading: Reading;
  readonly answers: GivenAnswers;
  onChange(answers: GivenAnswers): void;
}

function SheetChoice({ reading, answers, onChange }: Props): ReactNode {
  const text = useSheetText();
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{text.sheet}</label>
      <select
        id={id}
        value={answers.sheet ?? ''}
        onChange={({ target }) => onChange({ ...answers, sheet: target.value || undefined })}
      >
        <option value="">{text.allSheets}</option>
        {[...new Set(reading.outline.sheets)].map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

function YearField({ answers, onChange }: Props): ReactNode {
  const [typed, setTyped] = useState(String(answers.year ?? ''));

  function type(digits: string): void {
    setTyped(digits);
    const number = Number(digits);
    const year = number >= FIRST_YEAR && number <= LAST_YEAR ? number : undefined;
    if (year !== answers.year) onChange({ ...answers, year });
  }

  return (
    <TextField
      label={useSheetText().year}
      inputMode="numeric"
      maxLength={4}
      value={typed}
      onChange={({ target }) => type(target.value.replace(/\D/g, ''))}
    />
  );
}

/** The reader's questions, and the sheet with its roles, which opens by itself when in doubt. */
export function SheetAnswers(props: Props): ReactNode {
  const { reading, answers, onChange } = props;
  const text = useSheetText();
  const { sheets, tables } = reading.outline;
  const problems = reading.ok ? [] : reading.problems;
  const isUnsure =
    problems.some((problem) => isQuestion(problem) || problem.code === 'no-results') ||
    tables.some(({ columns }) => columns.some(({ doubt }) => doubt));
  const lacksYear = problems.some(({ code }) => code === 'missing-year');
  // What has opened stays open once it is answered, so that nothing moves under the finger.
  const [wasUnsure, setWasUnsure] = useState(false);
  const [lackedYear, setLackedYear] = useState(false);
  const [resets, setResets] = useState(0);
  if (isUnsure && !wasUnsure) setWasUnsure(true);
  if (lacksYear && !lackedYear) setLackedYear(true);

  function reset(): void {
    setResets(resets + 1);
    onChange({});
  }

  const hasAnswers = Object.values(answers).some((answer) => answer !== undefined);
  const each = { answers, onChange };
  return (
    <>
      {tables.map((table) => (
        <ColumnQuestions key={table.id} table={table} {...each} />
      ))}
      {lackedYear && <YearField key={resets} {...props} />}
      {(tables.length > 0 || sheets.length > 0) && (
        <details className="sheet-roles" open={wasUnsure}>
          <summary>{text.open}</summary>
          <div className="stack">
            {sheets.length > 0 && <SheetChoice {...props} />}
            <p className="quiet">{text.hint}</p>
            {tables.map((table) => (
              <SheetTable key={table.id} table={table} {...each} />
            ))}
            <Button aria-disabled={!hasAnswers} onClick={reset}>
              {text.reset}
            </Button>
          </div>
        </details>
      )}
    </>
  );
}
