import { type ChangeEvent, memo, type ReactNode, useMemo, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { idFieldOf } from '../../../games/formats.ts';
import { namelessPath, readDealLink } from '../../../links/deal.ts';
import {
  checkRecord,
  LARGEST_FILE_MB,
  MOST_RECORDS,
  type NumberedRecord,
  type RecordFile,
  readRecordFile,
} from '../../../replay/record-file.ts';
import { pointsOf } from '../../../replay/story.ts';
import { LEADS_BACK, useFragment } from '../../platform/addresses.ts';
import { FileButton } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { signed } from '../../ui/text/figures.ts';
import { useWords } from '../../ui/text/useText.ts';
import { useFirstFew } from '../../ui/useFirstFew.tsx';
import { DamagedLink } from '../share/link-forms.tsx';
import { PasteLink } from '../share/PasteLink.tsx';
import { Replay } from './Replay.tsx';
import { describeRecord, useReplayText } from './text.ts';

/** The replay of the deal in the address, or without one, the ways to open a deal. */
export default function DealScreen(): ReactNode {
  const fragment = useFragment();
  const link = useMemo(() => readDealLink(fragment.text), [fragment]);
  // Kept here, so that "back" from one of a file's deals leads to the others.
  const [file, setFile] = useState<ChosenFile | null>(null);
  if (fragment.text === '') return <OpenDeal file={file} onFile={setFile} />;
  if ('problem' in link) return <DamagedLink problem={link.problem} />;
  return <Replay key={fragment.visit} opened={link.value} />;
}

const LONGEST_ID = 60;

/** One record of a file: the way to its replay, or what is wrong with it. */
const FileRecord = memo(function FileRecord({ number, record }: NumberedRecord): ReactNode {
  const text = useReplayText();
  const words = useWords();
  const checked = checkRecord(record);
  const { id } = idFieldOf(record);
  const named = id === undefined ? '' : ` (${String(id).slice(0, LONGEST_ID)})`;
  const title = text.open.entry(number) + named;

  if ('fault' in checked) {
    return (
      <li>
        <p>
          <strong>{title}</strong>
          <br />
          <span className="error">{describeRecord(checked.fault, text, words)}</span>
        </p>
      </li>
    );
  }
  const { story } = checked;
  return (
    <li>
      <p>
        <strong>{title}</strong>
        <br />
        <span className="quiet">
          {words.games[story.game]} · {text.open.points(pointsOf(story).map(signed).join(', '))}
        </span>
      </p>
      <Link
        href={namelessPath(story)}
        className="button"
        aria-label={`${text.open.see}: ${title}`}
        {...LEADS_BACK}
      >
        {text.open.see}
      </Link>
    </li>
  );
});

const SHOWN_AT_FIRST = 20;

type ChosenFile = RecordFile & { readonly name: string };

function Records({ records }: { readonly records: readonly NumberedRecord[] }): ReactNode {
  const [shown, more] = useFirstFew(records, SHOWN_AT_FIRST);
  return (
    <>
      <ul className="lines">
        {shown.map((record) => (
          <FileRecord key={record.number} {...record} />
        ))}
      </ul>
      {more}
    </>
  );
}

/** The path of a file's deal, if it has just one and that is sound. */
function onlyDeal(file: RecordFile): string | null {
  const [only, ...others] = 'records' in file ? file.records : [];
  const checked = only && others.length === 0 ? checkRecord(only.record) : null;
  return checked && 'story' in checked ? namelessPath(checked.story) : null;
}

interface Props {
  readonly file: ChosenFile | null;
  onFile(file: ChosenFile): void;
}

function OpenDeal({ file, onFile }: Props): ReactNode {
  const text = useReplayText().open;
  const [, navigate] = useLocation();

  async function choose({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const chosen = target.files?.[0];
    if (!chosen) return;
    const read = await readRecordFile(chosen);
    // The same file may be chosen again, once it is mended.
    target.value = '';
    onFile({ ...read, name: chosen.name });
    const path = onlyDeal(read);
    if (path) navigate(path, LEADS_BACK);
  }

  return (
    <Page title={text.title}>
      <p>{text.about}</p>
      <PasteLink />
      <div className="panel stack tight">
        <p>
          <FileButton onChange={choose}>{text.choose}</FileButton>
        </p>
        <p className="quiet">{text.limits(MOST_RECORDS, LARGEST_FILE_MB)}</p>
        <div className="stack tight" role="status">
          {file && <h2>{file.name}</h2>}
          {file && 'problem' in file && <p className="error">{text.problems[file.problem]}</p>}
        </div>
        {file && 'records' in file && <Records records={file.records} />}
      </div>
    </Page>
  );
}
