import { NotebookPen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Pad } from '../../../club/pad/pad.ts';
import { standingOf } from '../../../club/pad/standing.ts';
import { standingLine } from '../../text/format.ts';
import { useFigures } from '../../text/useFigures.ts';
import { useText, useWords } from '../../text/useText.ts';
import { MatchRow } from '../../ui/MatchRow.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { useObserved } from '../../ui/observable.ts';
import { type Parcel, parcels } from '../outbox.ts';
import { latestFirst, padPath, pads, removePad } from '../pads.ts';
import { usePadText } from '../text/usePadText.ts';

interface Props {
  readonly id: string;
  readonly pad: Pad;
  readonly state: Exclude<Parcel['state'], 'sent'> | 'unsent';
}

function PadItem({ id, pad, state }: Props): ReactNode {
  const { common, home } = useText();
  const text = usePadText().list;
  const game = useWords().games[pad.game];
  const when = useFigures().recentDay(pad.startedAt);
  const { totals, winners } = standingOf(pad);
  const sentOff = { ...home, removeWarning: `${text.unsentWarning} ${home.removeWarning}` };
  return (
    <MatchRow
      icon={NotebookPen}
      title={`${game} · ${winners ? text.states[state] : common.deal(pad.deals.length + 1)}`}
      note={`${when} · ${standingLine(pad.players, totals)}`}
      href={padPath(id)}
      action={winners ? text.open : home.continue}
      removal={state === 'unsent' ? home : sentOff}
      onRemove={() => removePad(id)}
    />
  );
}

/** The pads that are unfinished, or finished and not yet in a club. */
export function PadList(): ReactNode {
  const text = usePadText();
  const newer = useText().problems['newer-match'];
  const kept = [...useObserved(pads.records).values()];
  const sentOff = useObserved(parcels.records);
  const items = latestFirst(pads).flatMap(({ id, pad }) => {
    const state = sentOff.get(id)?.value?.state ?? 'unsent';
    return state === 'sent' ? [] : [<PadItem key={id} id={id} pad={pad} state={state} />];
  });

  return (
    <>
      {kept.some(({ problem }) => problem === 'newer') && (
        <Notice>
          {text.list.newer} {newer.advice}
        </Notice>
      )}
      {items.length === 0 ? (
        <p>{text.about}</p>
      ) : (
        <section className="panel stack tight">
          <h2>{text.list.title}</h2>
          <ul className="lines pad-list">{items}</ul>
        </section>
      )}
    </>
  );
}
