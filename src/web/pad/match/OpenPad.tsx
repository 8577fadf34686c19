import { type ReactNode, useEffect, useState } from 'react';
import { beginCorrection, type Pad, setStopped } from '../../../club/pad/pad.ts';
import { standingOf } from '../../../club/pad/standing.ts';
import { useText, useWords } from '../../text/useText.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { useObserved } from '../../ui/observable.ts';
import { ScreenTitle } from '../../ui/ScreenTitle.tsx';
import { Trail } from '../../ui/Trail.tsx';
import { DealDialog } from '../entry/DealDialog.tsx';
import { Limitations } from '../Limitations.tsx';
import { parcels } from '../outbox.ts';
import { changePad, pads } from '../pads.ts';
import { usePadText } from '../text/usePadText.ts';
import { useWakeLock } from '../useWakeLock.ts';
import { Ending } from './Ending.tsx';
import { NextDeal } from './NextDeal.tsx';
import { PadSheet } from './PadSheet.tsx';

function Goal({ pad }: { readonly pad: Pad }): ReactNode {
  const { hearts, sproyte } = useText();
  if (pad.game === 'hearts') return hearts.goal(pad.rules.target);
  return sproyte.goal(pad.rules.rounds * pad.players.length);
}

export function OpenPad({ id, pad }: { readonly id: string; readonly pad: Pad }): ReactNode {
  const text = usePadText();
  const { table } = useText();
  const game = useWords().games[pad.game];
  const [stopping, setStopping] = useState(false);
  const closed = useObserved(parcels.records).has(id);
  const unsaved = [useObserved(pads.unsaved), useObserved(parcels.unsaved)];
  const standing = standingOf(pad);
  const { winners } = standing;
  const awake = useWakeLock(!winners);
  const change = (how: (pad: Pad) => Pad): void => changePad(id, how);
  const dealsSoFar = winners ? 0 : pad.deals.length;
  const tallBar = pad.next.mode === 'trumf';

  useEffect(() => {
    // The latest deal and the totals stand at the bottom, where a taller bar would cover them.
    if (dealsSoFar > 0 || tallBar) window.scrollTo(0, document.body.scrollHeight);
  }, [dealsSoFar, tallBar]);

  function stop(): void {
    setStopping(false);
    change((now) => setStopped(now, true));
  }

  return (
    <main className="page open-pad" data-over={winners !== null}>
      <Trail />
      <div className="pad-head">
        <ScreenTitle title={`${game} – ${text.title}`}>{game}</ScreenTitle>
        {dealsSoFar > 0 && (
          <button type="button" className="button" onClick={() => setStopping(true)}>
            {text.sheet.stop}
          </button>
        )}
      </div>
      {winners ? (
        <Ending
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
        {closed ? text.send.closed : standing.playingOff ? table.playingOff : <Goal pad={pad} />}
      </p>
      {unsaved.some((ids) => ids.has(id)) && (
        <div className="pad-unsaved">
          <Notice>{table.unsaved}</Notice>
        </div>
      )}
      {!winners && <NextDeal pad={pad} onChange={change} />}
      {!closed && (pad.correction || (pad.entering && !winners)) && (
        <DealDialog key={pad.correction?.index} pad={pad} onChange={change} />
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
