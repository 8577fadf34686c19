import { Globe } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { wordsOf } from '../../../../club/members.ts';
import { inFileWorker } from '../../../platform/services.ts';
import { Button } from '../../../ui/Button.tsx';
import { Section } from '../../../ui/Page.tsx';
import { Steps } from '../../../ui/Steps.tsx';
import { useLanguage } from '../../../ui/text/useText.ts';
import { isOnDevice } from '../data/access.ts';
import type { Club } from '../data/club.ts';
import { LanguageChoice, PublicAddress } from './PublicAddress.tsx';
import { usePublishText } from './publish-text.ts';
import { useDownload } from './useDownload.tsx';

/** It becomes part of an address. It has no date, so that a new file takes the old one's place. */
function pageNameFor(club: string): string {
  return `${wordsOf(club).join('-') || 'stikk'}.html`;
}

export function Publish({ club }: { readonly club: Club }): ReactNode {
  const text = usePublishText().file;
  const [language, setLanguage] = useState(useLanguage());
  const { isBusy, status, save } = useDownload();
  const { name, about, canEdit } = club.data;
  const isKeptHere = isOnDevice(club.access.id);
  const fileName = pageNameFor(name);

  function publish(): void {
    const content = { name, about, results: club.results };
    save(fileName, 'text/html;charset=utf-8', () =>
      inFileWorker((service) => service.writePage(content, language)),
    );
  }

  return (
    <>
      <Section title={text.title} roomy>
        <p>{text.intro}</p>
        <Steps steps={text.steps(fileName)} />
        <p className="quiet">{text.whatShows}</p>
        <LanguageChoice label={text.language} value={language} onChange={setLanguage} />
        <p>
          <Button kind="primary" aria-disabled={isBusy} onClick={publish}>
            <Globe />
            {text.publish}
          </Button>
        </p>
        {status}
        {isKeptHere && <p className="quiet">{text.needsServer}</p>}
      </Section>
      {canEdit && !isKeptHere && <PublicAddress club={club} language={language} />}
    </>
  );
}
