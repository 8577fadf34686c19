// A file's rows by what they are to the club, and the questions that they raise.

import { type ReactNode, useId } from 'react';
import { type ImportRow, LEFT_OUT, type RowAnswer } from '../../../../club/import-rows.ts';
import type { Member } from '../../../../club/members.ts';
import { haveSameWinners } from '../../../../club/same-match.ts';
import { Toggle } from '../../../ui/fields.tsx';
import { useWords } from '../../../ui/text/useText.ts';
import { useFirstFew } from '../../../ui/useFirstFew.tsx';
import { useFormat } from '../text/useClubText.ts';
import { useRowsText } from './rows-text.ts';

const ROWS_AT_FIRST = 10;

export type RowAnswers = Readonly<Record<string, RowAnswer | undefined>>;

interface RowsProps {
  readonly rows: readonly ImportRow[];
  readonly answers: RowAnswers;
  onAnswer(row: ImportRow, answer: RowAnswer | undefined): void;
}

interface GroupProps extends RowsProps {
  readonly title: string;
  readonly open: boolean;
}

function RowGroup({ title, open, rows, answers, onAnswer }: GroupProps): ReactNode {
  const text = useRowsText();
  const format = useFormat();
  const [shown, more] = useFirstFew(rows, ROWS_AT_FIRST);

  function reasonFor({ kind, twin }: ImportRow): string {
    if (!twin) return text.deleted;
    return (kind === 'corrected' ? text.corrected : text.differs)(format.result(twin.result));
  }

  if (rows.length === 0) return null;
  return (
    <details open={open}>
      <summary>{`${title}: ${format.number(rows.length)}`}</summary>
      <ul className="lines">
        {shown.map((row) => (
          <li key={row.key}>
            <div>
              <p>{format.result(row.result)}</p>
              {LEFT_OUT.some((kind) => kind === row.kind) && (
                <>
                  <p className="quiet">{reasonFor(row)}</p>
                  <Toggle
                    label={text.addAnyway}
                    checked={answers[row.key] === 'add'}
                    onChange={(on) => onAnswer(row, on ? 'add' : undefined)}
                  />
                </>
              )}
            </div>
          </li>
        ))}
      </ul>
      {more}
    </details>
  );
}

export function RowGroups(props: RowsProps): ReactNode {
  const { kinds } = useRowsText();
  const of = (...wanted: ImportRow['kind'][]): ImportRow[] =>
    props.rows.filter(({ kind }) => wanted.includes(kind));
  const fresh = of('new');
  return (
    <div className="stack tight">
      <RowGroup {...props} title={kinds.new} rows={fresh} open={fresh.length < props.rows.length} />
      <RowGroup {...props} title={kinds.leftOut} rows={of(...LEFT_OUT)} open />
      <RowGroup {...props} title={kinds.richer} rows={of('richer')} open={false} />
      <RowGroup {...props} title={kinds.known} rows={of('known')} open={false} />
    </div>
  );
}

interface QuestionProps<Value> {
  readonly title: string;
  readonly about?: string;
  readonly choices: readonly (readonly [Value, string])[];
  readonly value: Value | undefined;
  onChoose(value: Value): void;
}

function ImportQuestion<Value>(props: QuestionProps<Value>): ReactNode {
  const group = useId();
  return (
    <fieldset className="field import-question">
      <legend>{props.title}</legend>
      {props.about && <p>{props.about}</p>}
      <div className="segments">
        {props.choices.map(([value, label]) => (
          <label key={label}>
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={() => props.onChoose(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function RowQuestions({ rows, answers, onAnswer }: RowsProps): ReactNode {
  const text = useRowsText();
  const format = useFormat();
  const words = useWords();
  return rows.map((row) => {
    if (row.kind !== 'unsure' || !row.twin) return null;
    const kept = row.twin.result;
    const byFile = ['file-winners', text.sameWonBy(words.list(row.result.winners))] as const;
    return (
      <ImportQuestion<RowAnswer>
        key={row.key}
        title={text.isSame(format.date(row.result))}
        about={text.both(format.result(kept), format.result(row.result))}
        choices={[
          ['club-winners', text.sameWonBy(words.list(kept.winners))],
          ...(haveSameWinners(kept, row.result) ? [] : [byFile]),
          ['add', text.another],
        ]}
        value={answers[row.key]}
        onChoose={(answer) => onAnswer(row, answer)}
      />
    );
  });
}

interface NameProps {
  readonly name: string;
  readonly near: readonly Member[];
  /** The name itself means a new member. */
  readonly meant: string | undefined;
  onChoose(meant: string): void;
}

export function NameQuestion({ name, near, meant, onChoose }: NameProps): ReactNode {
  const text = useRowsText();
  const members = near.map((member) => [member.name, member.name] as const);
  return (
    <ImportQuestion
      title={text.whoIs(name)}
      choices={[...members, [name, text.newMember]]}
      value={meant}
      onChoose={onChoose}
    />
  );
}
