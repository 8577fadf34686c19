import { Pencil } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/messages.tsx';
import type { Club } from '../data/club.ts';
import { AboutDialog } from './AboutDialog.tsx';
import { aboutDrafts, useAboutDraft } from './about-draft.ts';
import { useOverviewText } from './text.ts';

/** At most 200 characters, up to the end of a word if there is one. */
const OPENING = /^(?:.{0,200}(?=\s|$)|.{200})/su;
const OPENING_LINES = 3;
/** Less than this is not worth a tap. */
const LEAST_FOLDED = 60;

function openingOf(about: string): string {
  const lines = about.split('\n', OPENING_LINES).join('\n');
  return (OPENING.exec(lines)?.[0] ?? lines).trimEnd();
}

/** A long text is folded, so that the results stay near the top. */
function ClubsOwnText({ about }: { readonly about: string }): ReactNode {
  const text = useOverviewText().about;
  const [isOpen, setOpen] = useState(false);
  const opening = openingOf(about);
  const rest = about.slice(opening.length);
  if (rest.length < LEAST_FOLDED) return <p className="own-text">{about}</p>;
  return (
    <>
      <p className={isOpen ? 'own-text' : 'own-text folded'}>
        {opening}
        <span>{rest}</span>
      </p>
      <p>
        <Button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? text.readLess : text.readMore}
        </Button>
      </p>
    </>
  );
}

export function About({ club }: { readonly club: Club }): ReactNode {
  const text = useOverviewText().about;
  const { about, canEdit } = club.data;
  const [isWriting, setWriting] = useState(false);
  const { id } = club.access;
  const typed = useAboutDraft(id)?.typed.trim();
  const hasUnsaved = canEdit && typed !== undefined && typed !== about;

  // A save may have arrived although its answer was lost.
  useEffect(() => {
    if (!isWriting && typed === about) aboutDrafts.remove(id);
  }, [isWriting, typed, about, id]);

  const write = (): void => setWriting(true);
  const choices = (
    <div className="row">
      <Button onClick={write}>{text.edit}</Button>
      <Button onClick={() => aboutDrafts.remove(id)}>{text.discard}</Button>
    </div>
  );
  return (
    <>
      {about && (
        <section className="panel stack tight">
          <div className="row list-head">
            <h2>{text.title}</h2>
            {canEdit && <IconButton icon={Pencil} label={text.edit} onClick={write} />}
          </div>
          <ClubsOwnText about={about} />
        </section>
      )}
      {!about && canEdit && !hasUnsaved && (
        <p className="write-about">
          <Button kind="plain" onClick={write}>
            <Pencil />
            {text.write}
          </Button>
        </p>
      )}
      {hasUnsaved && !isWriting && <Notice action={choices}>{text.unsaved}</Notice>}
      {isWriting && <AboutDialog club={club} onClose={() => setWriting(false)} />}
    </>
  );
}
