import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { useText } from '../../text/useText.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { LinkField } from '../../ui/LinkField.tsx';
import { type Club, clubPath } from '../club.ts';
import { renewLinks } from '../replacing.ts';
import { useClubText } from '../text/useClubText.ts';
import { FailureMessage, useSending } from '../useSending.tsx';

function ReplaceDialog({ club, onClose }: { readonly club: Club; onClose(): void }): ReactNode {
  const text = useClubText().links;
  const { cancel } = useText().common;
  const [, navigate] = useLocation();
  const { failure, send } = useSending();

  async function replace(view: boolean): Promise<void> {
    const links = await send(() => renewLinks(club.access, view));
    if (!links) return;
    if (links.id !== club.access.id) navigate(clubPath(links.id, 'manage'), { replace: true });
    else await club.refresh();
    onClose();
  }

  const actions = (
    <>
      <button type="button" className="button" onClick={onClose}>
        {cancel}
      </button>
      <button type="button" className="button" onClick={() => replace(true)}>
        {text.replaceBoth}
      </button>
      <button type="button" className="button primary" onClick={() => replace(false)}>
        {text.replaceEdit}
      </button>
    </>
  );
  return (
    <Dialog title={text.replace} actions={actions} onClose={onClose}>
      <p>{text.replaceWarning}</p>
      <FailureMessage failure={failure} />
    </Dialog>
  );
}

export function Links({ club }: { readonly club: Club }): ReactNode {
  const text = useClubText().links;
  const [replacing, setReplacing] = useState(false);
  const { id, editKey } = club.access;
  const url = location.origin + clubPath(id);
  return (
    <section className="panel stack">
      <h2>{text.title}</h2>
      <LinkField label={text.view} hint={text.viewHint} url={url} />
      {editKey && (
        <div className="stack secret-link">
          <LinkField
            key={editKey}
            label={text.edit}
            hint={text.editHint}
            url={`${url}#edit=${editKey}`}
          />
          <button type="button" className="button" onClick={() => setReplacing(true)}>
            {text.replace}
          </button>
        </div>
      )}
      {replacing && <ReplaceDialog club={club} onClose={() => setReplacing(false)} />}
    </section>
  );
}
