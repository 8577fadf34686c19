import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { SITE_ZIP } from '../../../site/files.ts';
import { FOLDER } from '../../platform/storage/folder.ts';
import { Notice } from '../../ui/messages.tsx';
import { Page, Section } from '../../ui/Page.tsx';
import { useFetched } from '../../ui/requests.tsx';
import { Steps } from '../../ui/Steps.tsx';
import { useText } from '../../ui/text/useText.ts';
import { useReachText } from './text.ts';

const ZIP_ADDRESS = FOLDER + SITE_ZIP;
const PATIENCE_MS = 10_000;

/** A copy that was itself unpacked from the zip lacks it, and some hosts then send a page. */
async function findZip(): Promise<'there' | 'missing' | 'unanswered'> {
  const asking = { method: 'HEAD', signal: AbortSignal.timeout(PATIENCE_MS) };
  const reply = await fetch(ZIP_ADDRESS, asking).catch(() => null);
  if (!reply || reply.status >= 500) return 'unanswered';
  return reply.ok && !reply.headers.get('content-type')?.includes('html') ? 'there' : 'missing';
}

function GetFolder(): ReactNode {
  const text = useReachText().ownSite;
  const zip = useFetched(findZip);
  if (zip && zip !== 'there') return <Notice>{text.noZip[zip]}</Notice>;
  return (
    <p>
      <a className="button primary" href={ZIP_ADDRESS} download>
        <Download />
        {text.download}
      </a>
    </p>
  );
}

/** The steps for a club's secretary. */
export default function OwnSiteScreen(): ReactNode {
  const text = useReachText().ownSite;
  return (
    <Page title={useText().home.ownSite}>
      <p>{text.about}</p>
      <Section title={text.upload.title} roomy>
        <GetFolder />
        <Steps steps={text.upload.steps} />
      </Section>
      <Section title={text.results.title}>
        <Steps steps={text.results.steps} />
      </Section>
      {[text.update, text.server].map(({ title, about }) => (
        <Section key={title} title={title}>
          <p>{about}</p>
        </Section>
      ))}
    </Page>
  );
}
