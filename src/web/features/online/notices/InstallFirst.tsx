import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { LinkField } from '../../../ui/LinkField.tsx';
import { Steps } from '../../../ui/Steps.tsx';
import { useText } from '../../../ui/text/useText.ts';
import { knownTable } from '../data/known-tables.ts';
import { personalLink } from '../data/seating.ts';
import { useNoticeText } from './text.ts';

/** Apple's installed app starts empty, so the seat must be brought along by its link. */
export function InstallFirst({ id }: { readonly id: string }): ReactNode {
  const text = useNoticeText().install;
  const { home } = useText();
  const [isOpen, setOpen] = useState(false);
  const { token } = knownTable(id) ?? {};
  if (!token) return null;
  const install = (
    <Link href="/install" className="button primary">
      {home.install}
    </Link>
  );
  return (
    <>
      <Button onClick={() => setOpen(true)}>{text.show}</Button>
      {isOpen && (
        <Dialog title={text.title} actions={install} onClose={() => setOpen(false)}>
          <Steps steps={text.steps(home.openLink)} />
          <LinkField
            label={text.link}
            hint={text.linkHint}
            url={personalLink(id, { token, hostToken: null })}
          />
        </Dialog>
      )}
    </>
  );
}
