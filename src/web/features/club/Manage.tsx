import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { clubPath, linkTo } from '../../platform/addresses.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm, Dialog } from '../../ui/Dialog.tsx';
import { LinkField } from '../../ui/LinkField.tsx';
import { Notice } from '../../ui/messages.tsx';
import { Section } from '../../ui/Page.tsx';
import { useRequest } from '../../ui/requests.tsx';
import { useText } from '../../ui/text/useText.ts';
import { ManageOnDevice } from './DeviceClub.tsx';
import { isOnDevice } from './data/access.ts';
import type { Club } from './data/club.ts';
import { dropCopy } from './data/copies.ts';
import { removeStored } from './data/device-store.ts';
import { forgetClub, knownClub } from './data/known-clubs.ts';
import { renewLinks } from './data/links.ts';
import { DeleteClub } from './deleting.tsx';
import { Names } from './Names.tsx';
import { useClubText } from './text/useClubText.ts';

/** The links just made here. It outlasts the screen, whose address changes with them. */
const replacedLinks = atom<{ editKey: string; view: boolean } | null>(null);

function ReplaceDialog({ club, onClose }: { readonly club: Club; onClose(): void }): ReactNode {
  const text = useClubText().links;
  const { cancel } = useText().common;
  const [, navigate] = useLocation();
  const { complaint, send } = useRequest(useClubText().failures);

  async function replace(view: boolean): Promise<void> {
    const links = await send(() => renewLinks(club.access, view));
    if (!links) return;
    replacedLinks.set({ editKey: links.editKey, view });
    if (links.id !== club.access.id) navigate(clubPath(links.id, 'manage'), { replace: true });
    else await club.refresh();
    onClose();
  }

  const actions = (
    <>
      <Button onClick={onClose}>{cancel}</Button>
      <Button onClick={() => replace(true)}>{text.replaceBoth}</Button>
      <Button kind="primary" onClick={() => replace(false)}>
        {text.replaceEdit}
      </Button>
    </>
  );
  return (
    <Dialog title={text.replace} actions={actions} onClose={onClose}>
      <p>{text.replaceWarning}</p>
      {complaint}
    </Dialog>
  );
}

function Links({ club }: { readonly club: Club }): ReactNode {
  const text = useClubText().links;
  const [replacing, setReplacing] = useState(false);
  const { id, editKey } = club.access;
  const replaced = useStore(replacedLinks);
  const url = linkTo(clubPath(id));
  return (
    <Section title={text.title} roomy>
      <LinkField label={text.view} hint={text.viewHint} url={url} />
      {editKey && (
        <div className="stack secret-link">
          <LinkField
            key={editKey}
            label={text.edit}
            hint={text.editHint}
            url={`${url}#edit=${editKey}`}
          />
          {replaced?.editKey === editKey && (
            <Notice>{replaced.view ? text.replacedBoth : text.replacedEdit}</Notice>
          )}
          <Button onClick={() => setReplacing(true)}>{text.replace}</Button>
        </div>
      )}
      {replacing && <ReplaceDialog club={club} onClose={() => setReplacing(false)} />}
    </Section>
  );
}

export function ForgetClub({ id }: { readonly id: string }): ReactNode {
  const text = useClubText().links;
  const [, navigate] = useLocation();
  const [asking, setAsking] = useState(false);

  function forget(): void {
    // A club that has moved from this device has left its key there too.
    for (const former of knownClub(id)?.formerIds?.filter(isOnDevice) ?? []) {
      removeStored(former).catch(() => {});
    }
    forgetClub(id);
    dropCopy(id);
    navigate('/clubs', { replace: true });
  }

  return (
    <>
      <Button onClick={() => setAsking(true)}>{text.forget}</Button>
      {asking && (
        <Confirm
          title={text.forget}
          action={text.forget}
          onConfirm={forget}
          onClose={() => setAsking(false)}
        >
          <p>{text.forgetWarning}</p>
        </Confirm>
      )}
    </>
  );
}

export function Manage({ club }: { readonly club: Club }): ReactNode {
  if (isOnDevice(club.access.id)) return <ManageOnDevice club={club} />;
  return (
    <>
      <Links club={club} />
      {club.data.canEdit && <Names club={club} />}
      <div className="row">
        <ForgetClub id={club.access.id} />
        {club.data.canEdit && <DeleteClub club={club} />}
      </div>
    </>
  );
}
