import { FileUp } from 'lucide-react';
import type { ChangeEvent, ReactNode } from 'react';
import { useLocation } from 'wouter';
import { PasteLink } from '../../share/PasteLink.tsx';
import { Page } from '../../ui/Page.tsx';
import { useFirstFew } from '../../ui/useFirstFew.tsx';
import { namelessPath } from '../link.ts';
import { useReplayText } from '../text/useReplayText.ts';
import { LEADS_BACK } from '../way-back.ts';
import { FileEntry } from './FileEntry.tsx';
import { checkRecord } from './fault.ts';
import {
  type Entry,
  LARGEST_FILE_MB,
  MOST_RECORDS,
  type RecordFile,
  readRecordFile,
} from './record-file.ts';

const SHOWN_AT_FIRST = 20;

export type ChosenFile = RecordFile & { readonly name: string };

function Entries({ entries }: { readonly entries: readonly Entry[] }): ReactNode {
  const [shown, more] = useFirstFew(entries, SHOWN_AT_FIRST);
  return (
    <>
      <ul className="lines">
        {shown.map((entry) => (
          <FileEntry key={entry.number} {...entry} />
        ))}
      </ul>
      {more}
    </>
  );
}

/** The path of a file's deal, if it has just one and that is sound. */
function onlyDeal(file: RecordFile): string | null {
  const [only, ...others] = 'entries' in file ? file.entries : [];
  const checked = only && others.length === 0 ? checkRecord(only.record) : null;
  return checked && 'story' in checked ? namelessPath(checked.story) : null;
}

interface Props {
  readonly file: ChosenFile | null;
  onFile(file: ChosenFile): void;
}

export function OpenDeal({ file, onFile }: Props): ReactNode {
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
          <label className="button file-chooser">
            <FileUp />
            {text.choose}
            <input type="file" onChange={choose} />
          </label>
        </p>
        <p className="quiet">{text.limits(MOST_RECORDS, LARGEST_FILE_MB)}</p>
        <div className="stack tight" role="status">
          {file && <h2>{file.name}</h2>}
          {file && 'problem' in file && <p className="error">{text.problems[file.problem]}</p>}
        </div>
        {file && 'entries' in file && <Entries entries={file.entries} />}
      </div>
    </Page>
  );
}
