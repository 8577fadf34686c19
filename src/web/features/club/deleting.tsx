// Deleting a club on a server, and bringing it back.
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Dialog.tsx';
import { Page } from '../../ui/Page.tsx';
import { useRequest } from '../../ui/requests.tsx';
import { useFigures } from '../../ui/text/figures.ts';
import { setDeleted } from './data/api.ts';
import type { Club } from './data/club.ts';
import { keyAtHand } from './data/links.ts';
import { useDeletingText } from './text/deleting.ts';
import { useClubText } from './text/useClubText.ts';

export function DeleteClub({ club }: { readonly club: Club }): ReactNode {
  const text = useDeletingText();
  const { complaint, send } = useRequest(useClubText().failures);
  const [isAsking, setIsAsking] = useState(false);

  async function remove(): Promise<void> {
    await send(() => setDeleted(club.access, true));
    // Also after a failure, as it may be only the reply that was lost.
    await club.refresh();
  }

  return (
    <>
      <Button onClick={() => setIsAsking(true)}>{text.action}</Button>
      {isAsking && (
        <Confirm
          title={text.question(club.data.name)}
          action={text.action}
          onConfirm={remove}
          onClose={() => setIsAsking(false)}
        >
          <p>{text.warning}</p>
          <p>{text.wayBack}</p>
          {complaint}
        </Confirm>
      )}
    </>
  );
}

interface DeletedProps {
  readonly id: string;
  readonly until: string;
  refresh(): Promise<void>;
}

export function DeletedClub({ id, until, refresh }: DeletedProps): ReactNode {
  const text = useDeletingText();
  const { dayAndTime } = useFigures();
  const { busy, complaint, send } = useRequest(useClubText().failures);

  async function restore(): Promise<void> {
    await send(() => setDeleted({ id, editKey: keyAtHand(id) }, false));
    await refresh();
  }

  return (
    <Page title={text.title}>
      <p>{text.until(dayAndTime(Date.parse(until)))}</p>
      {complaint}
      <p>
        <Button kind="primary" aria-disabled={busy} onClick={restore}>
          {text.restore}
        </Button>
      </p>
    </Page>
  );
}
