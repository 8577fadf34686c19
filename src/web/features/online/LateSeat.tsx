import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import type { SeenTable } from './data/hosting.ts';
import { clubNamesAt, namesAt } from './data/names.ts';
import { sitDown } from './data/seating.ts';
import { NameForm } from './NameForm.tsx';
import { PaceNote } from './pace.tsx';
import { useOnlineText } from './text/useOnlineText.ts';

/** Lets a spectator take the bot's seat that the host has offered. */
export function LateSeat({ table }: { readonly table: SeenTable }): ReactNode {
  const text = useOnlineText();
  const [isAsking, setIsAsking] = useState(false);
  const { known, view } = table;
  const bot = view.seats.find(({ offered }) => offered)?.name;
  const close = (): void => setIsAsking(false);
  if (known.token) return null;
  return (
    <>
      {bot && (
        <Button kind="primary" onClick={() => setIsAsking(true)}>
          {text.late.take}
        </Button>
      )}
      {isAsking && (
        <Dialog title={text.late.take} onClose={close}>
          <p role="status">{bot ? text.late.about(bot) : text.late.gone}</p>
          {bot && <PaceNote pace={view.pace} />}
          {bot && (
            <NameForm
              club={clubNamesAt(table)}
              taken={namesAt(view).filter((name) => name !== bot)}
              action={text.lobby.sitDown}
              request={(name) => sitDown(known.id, name)}
              onDone={close}
            />
          )}
        </Dialog>
      )}
    </>
  );
}
