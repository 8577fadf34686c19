import { Pencil } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { LedgerEntry } from '../../../../club/protocol.ts';
import type { MatchResult } from '../../../../club/result.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { useWords } from '../../../ui/text/useText.ts';
import { useFirstFew } from '../../../ui/useFirstFew.tsx';
import { useClubText, useFormat } from '../text/useClubText.ts';
import { DealTable } from './deals.tsx';

const SHOWN_AT_FIRST = 60;

interface Props {
  readonly entries: readonly LedgerEntry[];
  /** Null for those who may only look. */
  readonly onEdit: ((entry: LedgerEntry) => void) | null;
  /** Stands beside the heading. */
  readonly action?: ReactNode;
}

function ResultLine({ result }: { readonly result: MatchResult }): ReactNode {
  const format = useFormat();
  const words = useWords();
  const details = format.details(result);
  return (
    <>
      <time dateTime={result.yearOnly ? format.date(result) : result.date}>
        {format.date(result)}
      </time>{' '}
      <strong>{words.list(result.winners)}</strong>{' '}
      {details && <span className="quiet">{details}</span>}
    </>
  );
}

/** The dated list, oldest first. Of a long one, the latest are shown. */
export function ResultList({ entries, onEdit, action }: Props): ReactNode {
  const text = useClubText();
  const format = useFormat();
  const words = useWords();
  const latestFirst = useMemo(() => entries.toReversed(), [entries]);
  const [shown, more] = useFirstFew(latestFirst, SHOWN_AT_FIRST, text.overview.showEarlier);
  const [opened, setOpened] = useState<MatchResult | null>(null);

  function line(entry: LedgerEntry): ReactNode {
    const content = <ResultLine result={entry.result} />;
    if (!onEdit && !entry.result.deals) return <div className="result">{content}</div>;
    const open = onEdit ? () => onEdit(entry) : () => setOpened(entry.result);
    return (
      <button type="button" className="result" onClick={open}>
        {content}
        {onEdit && <Pencil role="img" aria-label={text.result.edit} />}
      </button>
    );
  }

  return (
    <section className="panel stack tight full-width">
      <div className="row list-head">
        <h2>{text.overview.list}</h2>
        {action}
      </div>
      {more}
      <ol className="result-list">
        {shown.toReversed().map((entry) => (
          <li key={entry.id}>{line(entry)}</li>
        ))}
      </ol>
      {opened && (
        <Dialog
          title={`${format.date(opened)} ${words.list(opened.winners)}`}
          onClose={() => setOpened(null)}
        >
          <DealTable result={opened} />
        </Dialog>
      )}
    </section>
  );
}
