import { Send } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { PlayedMatch } from '../../coach/played-match.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { LinkField } from '../ui/LinkField.tsx';
import { type Challenge, challengePath } from './challenge.ts';
import { challengeOf } from './challenge-of.ts';
import { SenderName } from './SenderName.tsx';
import { useShareText } from './text/useShareText.ts';

interface DialogProps {
  readonly challenge: Challenge;
  readonly isReply: boolean;
  onClose(): void;
}

function SameCardsDialog({ challenge, isReply, onClose }: DialogProps): ReactNode {
  const text = useShareText().send;
  const [name, setName] = useState(challenge.sender.name);
  const path = challengePath({ ...challenge, sender: { ...challenge.sender, name: name.trim() } });
  return (
    <Dialog title={isReply ? text.reply : text.title} onClose={onClose}>
      <p>{isReply ? text.aboutReply : text.about(challenge.setups.length)}</p>
      <SenderName name={name} onChange={setName} />
      <LinkField
        key={path}
        label={isReply ? text.replyLink : text.link}
        hint={text.linkHint}
        url={location.origin + path}
      />
    </Dialog>
  );
}

interface Props {
  readonly match: PlayedMatch;
  /** True where the cards came from a friend. */
  readonly isReply?: boolean;
}

/** Offers to send the deals of a finished solo match, and is nothing for any other match. */
export function SameCardsButton({ match, isReply = false }: Props): ReactNode {
  const text = useShareText().send;
  const challenge = useMemo(() => challengeOf(match), [match]);
  const [open, setOpen] = useState(false);
  if (!challenge) return null;
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        <Send />
        {isReply ? text.reply : text.button}
      </button>
      {open && (
        <SameCardsDialog challenge={challenge} isReply={isReply} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
