import { Download, KeyRound, Share } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { download } from '../../platform/download.ts';
import { Button } from '../../ui/Button.tsx';
import { JobProgress } from '../../ui/job.tsx';
import { Alert } from '../../ui/messages.tsx';
import { Section } from '../../ui/Page.tsx';
import { useWords } from '../../ui/text/useText.ts';
import { FORMAT } from './data/format.ts';
import { type MadeFile, makeFile } from './saving.ts';
import { useMoveText } from './text/useMoveText.ts';

/** The share sheet opens only straight after a tap, so the file is made beforehand. */
function FileButtons({ made }: { readonly made: MadeFile }): ReactNode {
  const text = useMoveText().save;
  const [news, setNews] = useState<'saved' | 'shared' | 'notShared' | null>(null);
  const first = useRef<HTMLButtonElement>(null);
  const { file, onKept } = made;
  useEffect(() => first.current?.focus(), []);

  function kept(how: 'saved' | 'shared'): void {
    onKept();
    setNews(how);
  }

  function save(): void {
    download(file, file.name);
    kept('saved');
  }

  function share(): void {
    navigator.share({ files: [file] }).then(
      () => kept('shared'),
      // The sheet was closed, or is open from the tap before.
      ({ name }) => ['AbortError', 'InvalidStateError'].includes(name) || setNews('notShared'),
    );
  }

  return (
    <>
      <div className="row">
        <Button ref={first} kind="primary" onClick={save}>
          <Download />
          {text.download}
        </Button>
        {navigator.canShare?.({ files: [file] }) && (
          <Button onClick={share}>
            <Share />
            {text.share}
          </Button>
        )}
      </div>
      <p role="status" className={news ? undefined : 'unseen'}>
        {news === 'saved' ? text.saved(file.name) : news && text[news]}
      </p>
    </>
  );
}

function useStatus(made: MadeFile | null, isMaking: boolean): string {
  const { save: text, things } = useMoveText();
  const words = useWords();
  if (!made) return isMaking ? text.making : '';
  const counted = [...made.counts].reverse().map(([thing, count]) => things[thing](count));
  if (counted.length > 0) return text.holds(words.list(counted));
  return made.lacking.length > 0 ? '' : text.empty;
}

export function SaveSection({ isLoading }: { readonly isLoading: boolean }): ReactNode {
  const { save: text, kinds } = useMoveText();
  const words = useWords();
  const [share, setShare] = useState<number | null>(null);
  const [made, setMade] = useState<MadeFile | null>(null);
  const status = useStatus(made, share !== null);
  const isBusy = isLoading || share !== null;
  const isTooLarge = made !== null && made.file.size > FORMAT.largestMb * 1_000_000;

  async function make(): Promise<void> {
    if (isBusy) return;
    setShare(0);
    setMade(await makeFile(setShare));
    setShare(null);
  }

  return (
    <Section title={text.title}>
      <p>{text.about}</p>
      <div className="notice">
        <KeyRound />
        <p>{text.keys}</p>
      </div>
      {!made && (
        <p>
          <Button kind="primary" aria-disabled={isBusy} onClick={make}>
            {text.make}
          </Button>
        </p>
      )}
      <div className={status ? undefined : 'unseen'}>
        <JobProgress status={status} share={share} />
      </div>
      {made && made.lacking.length > 0 && (
        <Alert>
          {text.lacking(words.list(made.lacking.flatMap((thing) => kinds[thing] ?? [])))}
        </Alert>
      )}
      {isTooLarge && <Alert>{text.tooLarge(FORMAT.largestMb)}</Alert>}
      {made && made.counts.size > 0 && !isTooLarge && <FileButtons made={made} />}
    </Section>
  );
}
