import { Send } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Challenge } from '../../../links/content.ts';
import type { LinkProblem } from '../../../links/envelope.ts';
import { challengeOf, challengePath } from '../../../links/same-cards.ts';
import type { PlayedMatch } from '../../../table/played-match.ts';
import { linkTo } from '../../platform/addresses.ts';
import { MAX_NAME_LENGTH } from '../../platform/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { LinkField } from '../../ui/LinkField.tsx';
import { Page } from '../../ui/Page.tsx';
import { useText } from '../../ui/text/useText.ts';
import { PasteLink } from './PasteLink.tsx';
import { useShareText } from './text.ts';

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
        url={linkTo(path)}
      />
    </Dialog>
  );
}

interface SameCardsButtonProps {
  readonly match: PlayedMatch;
  /** True where the cards came from a friend. */
  readonly isReply?: boolean;
}

/** Offers to send the deals of a finished solo match, and is nothing for any other match. */
export function SameCardsButton({ match, isReply = false }: SameCardsButtonProps): ReactNode {
  const text = useShareText().send;
  const challenge = useMemo(() => challengeOf(match), [match]);
  const [open, setOpen] = useState(false);
  if (!challenge) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Send />
        {isReply ? text.reply : text.button}
      </Button>
      {open && (
        <SameCardsDialog challenge={challenge} isReply={isReply} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

export function DamagedLink({ problem }: { readonly problem: LinkProblem }): ReactNode {
  const text = useShareText();
  return (
    <Page title={text.damagedLink}>
      <p>{text.linkProblems[problem]}</p>
      {problem !== 'newer' && <PasteLink />}
    </Page>
  );
}

interface SenderNameProps {
  readonly name: string;
  onChange(name: string): void;
}

/** The name that a link gives its sender. */
export function SenderName({ name, onChange }: SenderNameProps): ReactNode {
  return (
    <TextField
      label={useText().setup.name}
      value={name}
      maxLength={MAX_NAME_LENGTH}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
