import { useStore } from '@nanostores/react';
import { Users } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { beginCorrection, setStopped } from '../../../club/pad/editing.ts';
import { type Pad, standingOf } from '../../../club/pad/pad.ts';
import { padUiOf } from '../../games/pads.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Dialog.tsx';
import { Notice } from '../../ui/messages.tsx';
import { Breadcrumbs, ScreenTitle } from '../../ui/Page.tsx';
import { useLanguage, useText, useWords } from '../../ui/text/useText.ts';
import { isOnDevice } from '../club/data/access.ts';
import { onDevice } from '../club/data/api.ts';
import { knownClubs } from '../club/data/known-clubs.ts';
import { mendPad } from './actions.ts';
import { useWakeLock } from './awake.ts';
import { DealDialog } from './DealDialog.tsx';
import { PadEnding } from './Ending.tsx';
import { FollowedNote } from './FollowedNote.tsx';
import { changePad, pads } from './pads.ts';
import { parcels } from './parcels.ts';
import { SeatsDialog } from './SeatsDialog.tsx';
import { goalOf, NextDeal, PadSheet } from './sheet.tsx';
import { usePadText } from './text.ts';

/** Says so if the pad cannot work offline or keep the screen on. */
export function Limitations({ awake }: { readonly awake: boolean }): ReactNode {
  const text = usePadText().limits;
  if (!window.isSecureContext) return <Notice>{text.plainHttp}</Notice>;
  const lacks = [!navigator.serviceWorker && text.noOffline, !awake && text.noWakeLock];
  const said = lacks.filter(Boolean).join(' ');
  return said && <Notice>{said}</Notice>;
}

/** Over plain HTTP nothing is cached, and the connection may be gone when the match ends. */
function readyDeviceClubs(): void {
  const isNeeded = knownClubs.get().some(({ id }) => isOnDevice(id));
  if (isNeeded) void onDevice(async () => ({ ok: true, value: null }));
}

export function OpenPad({ id, pad }: { readonly id: string; readonly pad: Pad }): ReactNode {
  const text = usePadText();
  const { table } = useText();
  const game = useWords().games[pad.game];
  const [stopping, setStopping] = useState(false);
  const [mending, setMending] = useState(false);
  const closed = useStore(parcels.records).has(id);
  const unsaved = [useStore(pads.unsaved), useStore(parcels.unsaved)];
  const standing = standingOf(pad);
  const { winners } = standing;
  const awake = useWakeLock(!winners);
  useEffect(readyDeviceClubs, []);
  const change = (how: (pad: Pad) => Pad): void => changePad(id, how);
  const dealsSoFar = winners ? 0 : pad.deals.length;
  const language = useLanguage();
  const ui = padUiOf(pad.game);
  const otherTable = ui.text[language].otherTables[pad.players.length];
  const marked = Object.values(pad.next.marks)
    .filter((mark) => mark !== null)
    .join();

  useEffect(() => {
    // The latest deal and the totals stand at the bottom, where a mark may make the bar cover them.
    if (dealsSoFar > 0 || marked) window.scrollTo(0, document.body.scrollHeight);
  }, [dealsSoFar, marked]);

  function stop(): void {
    setStopping(false);
    change((now) => setStopped(now, true));
  }

  return (
    <main className="page open-pad" data-over={winners !== null}>
      <Breadcrumbs />
      <div className="pad-head">
        <ScreenTitle title={`${game} – ${text.title}`}>{game}</ScreenTitle>
        {dealsSoFar > 0 && <Button onClick={() => setStopping(true)}>{text.sheet.stop}</Button>}
      </div>
      {winners ? (
        <PadEnding
          id={id}
          pad={pad}
          standing={standing}
          winners={winners}
          onResume={closed ? undefined : () => change((now) => setStopped(now, false))}
        />
      ) : (
        <Limitations awake={awake} />
      )}
      <PadSheet
        pad={pad}
        standing={standing}
        onCorrect={closed ? undefined : (index) => change((now) => beginCorrection(now, index))}
      />
      <p className="quiet">
        {closed ? text.send.closed : standing.playingOff ? table.playingOff : goalOf(pad, language)}
      </p>
      {pad.deals.length === 0 && otherTable && <p className="quiet">{otherTable}</p>}
      <FollowedNote id={id} pad={pad} isOver={winners !== null} />
      {!closed && (
        <Button kind="plain mend-seats" onClick={() => setMending(true)}>
          <Users />
          {text.seats.title}
        </Button>
      )}
      {unsaved.some((ids) => ids.has(id)) && (
        <div className="pad-unsaved">
          <Notice>{table.unsaved}</Notice>
        </div>
      )}
      {!winners && <NextDeal pad={pad} onChange={change} />}
      {!closed && (pad.correction || (pad.entering && !winners)) && (
        <DealDialog key={pad.correction?.index} pad={pad} onChange={change} />
      )}
      {!closed && mending && (
        <SeatsDialog
          pad={pad}
          goesOn={!winners}
          onSave={(places, dealer) => {
            mendPad(id, places, dealer);
            setMending(false);
          }}
          onClose={() => setMending(false)}
        />
      )}
      {stopping && (
        <Confirm
          title={text.sheet.stopQuestion}
          action={text.sheet.stop}
          onConfirm={stop}
          onClose={() => setStopping(false)}
        >
          <p>{text.sheet.stopAdvice}</p>
        </Confirm>
      )}
    </main>
  );
}
