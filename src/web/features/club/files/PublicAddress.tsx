import { ExternalLink } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { PublicPage } from '../../../../club/protocol.ts';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../../../words/language.ts';
import { Button } from '../../../ui/Button.tsx';
import { Confirm } from '../../../ui/Dialog.tsx';
import { Segments } from '../../../ui/fields.tsx';
import { LinkField } from '../../../ui/LinkField.tsx';
import { Alert } from '../../../ui/messages.tsx';
import { Section } from '../../../ui/Page.tsx';
import { messageFor } from '../../../ui/requests.tsx';
import type { Club } from '../data/club.ts';
import { useClubText } from '../text/useClubText.ts';
import { FrameField } from './FrameField.tsx';
import { usePublishText } from './publish-text.ts';
import { usePublishing } from './usePublishing.ts';

interface ChoiceProps {
  readonly label: string;
  readonly value: Language;
  onChange(language: Language): void;
}

export function LanguageChoice(props: ChoiceProps): ReactNode {
  const nameOf = (language: Language): ReactNode => (
    <span lang={language}>{LANGUAGE_NAMES[language]}</span>
  );
  return <Segments {...props} values={LANGUAGES} nameOf={nameOf} />;
}

function Addresses({
  page,
  name,
}: {
  readonly page: PublicPage;
  readonly name: string;
}): ReactNode {
  const text = usePublishText().live;
  const url = new URL(`/api/pages/${page.id}`, location.href).href;
  return (
    <>
      <LinkField label={text.address} hint={text.addressHint} url={url} />
      <p>
        <a className="button" href={url} target="_blank" rel="noreferrer">
          <ExternalLink />
          {text.see}
        </a>
      </p>
      <FrameField url={url} name={name} />
    </>
  );
}

interface Props {
  readonly club: Club;
  /** For a page that is switched on now. */
  readonly language: Language;
}

export function PublicAddress({ club, language }: Props): ReactNode {
  const text = usePublishText().live;
  const { failures, common } = useClubText();
  const { known, failure, isBusy, send } = usePublishing(club.access);
  const [isAsking, setAsking] = useState(false);
  const page = known?.page;

  function press(): void {
    if (isBusy) return;
    if (page) setAsking(true);
    else void send({ on: true, language });
  }

  function switchOff(): void {
    setAsking(false);
    void send({ on: false });
  }

  return (
    <Section title={text.title} roomy>
      <p>{text.intro}</p>
      <div className="row public-switch">
        <strong role="status">{known && (page ? text.isOn : text.isOff)}</strong>
        {known && (
          <Button aria-disabled={isBusy} onClick={press}>
            {page ? text.switchOff : text.switchOn}
          </Button>
        )}
        {!known && failure && <Button onClick={() => send()}>{common.retry}</Button>}
      </div>
      {failure && <Alert>{messageFor(failure, failures)}</Alert>}
      {page && (
        <>
          <Addresses key={page.id} page={page} name={club.data.name} />
          <LanguageChoice
            label={text.language}
            value={page.language}
            onChange={(chosen) => isBusy || send({ on: true, language: chosen, id: page.id })}
          />
        </>
      )}
      {isAsking && (
        <Confirm
          title={text.offTitle}
          action={text.switchOff}
          onConfirm={switchOff}
          onClose={() => setAsking(false)}
        >
          <p>{text.offWarning}</p>
        </Confirm>
      )}
    </Section>
  );
}
