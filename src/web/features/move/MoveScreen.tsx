import './move.css';
import { type ChangeEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { FileButton } from '../../ui/Button.tsx';
import { JobProgress } from '../../ui/job.tsx';
import { Page, Section } from '../../ui/Page.tsx';
import { Steps } from '../../ui/Steps.tsx';
import { FORMAT } from './data/format.ts';
import { type Loaded, loadFile } from './loading.ts';
import { Report } from './Report.tsx';
import { SaveSection } from './SaveSection.tsx';
import { useMoveText } from './text/useMoveText.ts';

function FromSafari(): ReactNode {
  const text = useMoveText().iphone;
  return (
    <Section title={text.title} note={text.note}>
      <p>{text.why}</p>
      <Steps steps={text.steps} />
    </Section>
  );
}

export default function MoveScreen(): ReactNode {
  const text = useMoveText();
  const [share, setShare] = useState<number | null>(null);
  const [loaded, setLoaded] = useState<Loaded | null>(null);
  const [loads, setLoads] = useState(0);
  const answer = useRef<HTMLDivElement>(null);
  const isLoading = share !== null;

  useEffect(() => {
    if (loaded) answer.current?.scrollIntoView({ block: 'nearest' });
  }, [loaded]);

  async function load({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    // The same file may be chosen again.
    target.value = '';
    if (!file || isLoading) return;
    setLoaded(null);
    setShare(0);
    // A file that was made before this load would lack what it brings.
    setLoads(loads + 1);
    // Word of progress takes another channel than the result, and may come after it.
    setLoaded(await loadFile(file, (done) => setShare((now) => (now === null ? now : done))));
    setShare(null);
  }

  return (
    <Page title={text.title}>
      <p>{text.about}</p>
      <SaveSection key={loads} isLoading={isLoading} />
      <Section title={text.load.title} note={text.load.limits(FORMAT.largestMb)}>
        <p>{text.load.about}</p>
        <p className={isLoading ? 'unseen' : undefined}>
          <FileButton onChange={load}>{text.load.choose}</FileButton>
        </p>
        {isLoading && <JobProgress status={text.load.loading} share={share} />}
        <div ref={answer} role="status" className={loaded ? 'stack move-report' : 'unseen'}>
          {loaded && <Report loaded={loaded} />}
        </div>
      </Section>
      <FromSafari />
    </Page>
  );
}
