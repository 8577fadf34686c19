import { type ReactNode, useEffect, useRef } from 'react';
import type { Snapshot } from '../../table/snapshot.ts';
import { TableNote } from '../table/TableNote.tsx';
import { useSingleTap } from '../table/useSingleTap.ts';
import { useVoice } from '../table/voice.ts';
import type { Idea } from './idea.ts';
import { wordingOf } from './text/catalogue.ts';
import { useLearnText } from './text/useLearnText.ts';

interface Props {
  readonly idea: Idea;
  readonly snapshot: Snapshot;
  onNext(): void;
}

export function IdeaNote({ idea, snapshot, onNext }: Props): ReactNode {
  const text = useLearnText();
  const { title, body } = wordingOf(idea, text, useVoice(snapshot));
  const next = useSingleTap(onNext);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!idea.isTask) button.current?.focus();
  }, [idea]);

  const action = !idea.isTask && (
    <button ref={button} type="button" className="button primary" onClick={next}>
      {text.next}
    </button>
  );
  return (
    <TableNote title={title} actions={action}>
      <p>{body}</p>
    </TableNote>
  );
}
