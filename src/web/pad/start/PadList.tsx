import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { Pad } from '../../../club/pad/pad.ts';
import { standingOf } from '../../../club/pad/standing.ts';
import { signed } from '../../text/format.ts';
import { useLanguage, useText, useWords } from '../../text/useText.ts';
import { Confirm } from '../../ui/Confirm.tsx';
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
  const [removing, setRemoving] = useState(false);
  const { totals, winners } = standingOf(pad);
  const day = { day: 'numeric', month: 'short' } as const;
  const when = new Date(pad.startedAt).toLocaleDateString(useLanguage(), day);
  const standing = pad.players.map((name, seat) => `${name}\u00a0${signed(totals[seat] ?? 0)}`);
  const action = winners ? text.open : home.continue;
  const summary = (
    <div className="pad-summary">
      <strong>
        {game} · {winners ? text.states[state] : common.deal(pad.deals.length + 1)}
      </strong>
      <span className="quiet">
        {when} · {standing.join(', ')}
      </span>
    </div>
  );

  return (
    <li className="row">
      {summary}
      <Link href={padPath(id)} className="button" aria-label={`${action}: ${game}, ${when}`}>
        {action}
      </Link>
      <button
        type="button"
        className="button plain icon"
        aria-label={`${home.remove}: ${game}, ${when}`}
        onClick={() => setRemoving(true)}
      >
        <Trash2 />
      </button>
      {removing && (
        <Confirm
          title={home.removeQuestion}
          action={home.remove}
          onConfirm={() => removePad(id)}
          onClose={() => setRemoving(false)}
        >
          {summary}
          <p>
            {state !== 'unsent' && text.unsentWarning} {home.removeWarning}
          </p>
        </Confirm>
      )}
    </li>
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
          <ul className="pad-list stack tight">{items}</ul>
        </section>
      )}
    </>
  );
}
