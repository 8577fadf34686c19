import type { ReactNode } from 'react';
import { at } from '../../../cards/at.ts';
import { type Draft, withRemainder } from '../../../club/pad/entry.ts';
import type { Pad } from '../../../club/pad/pad.ts';
import { type Fault, WHOLE } from '../../../club/pad/scoring.ts';
import { allSeats, type Seat } from '../../../engine/seats.ts';
import { SuitSign } from '../../cards/CardFace.tsx';
import { signed } from '../../text/format.ts';
import { usePadText } from '../text/usePadText.ts';
import { Picks } from './Picks.tsx';

interface Props {
  readonly pad: Pad;
  readonly draft: Draft;
}

interface TilesProps extends Props {
  /** Known once the deal adds up. */
  readonly points?: readonly number[];
  onAsk(seat: Seat): void;
}

/** Each player's hearts or tricks. The chosen tile gets the next number. */
export function CountTiles({ pad, draft, points, onAsk }: TilesProps): ReactNode {
  const text = usePadText().entry;
  const counts = withRemainder(draft.counts, WHOLE[pad.game]);

  function tile(seat: Seat): ReactNode {
    const count = counts[seat] ?? null;
    return (
      <>
        <span className="clipped">{pad.players[seat]}</span>{' '}
        <strong>
          {pad.game === 'hearts' && <SuitSign suit="H" />}
          {count ?? <span aria-hidden="true">?</span>}
          {count === null && <span className="unseen">{text.unsaid}</span>}
        </strong>{' '}
        <small>{points && text.points(signed(at(points, seat)))}</small>
      </>
    );
  }

  return (
    <Picks
      className="count-tiles"
      label={text.counts[pad.game]}
      labelUnseen={pad.game === 'hearts'}
      values={allSeats(counts.length)}
      value={draft.asked}
      nameOf={tile}
      onChange={onAsk}
    />
  );
}

/** One line that says what to do now, or what is wrong. */
export function Prompt({ pad, draft, fault }: Props & { readonly fault?: Fault }): ReactNode {
  const text = usePadText().entry;

  function complaint(about: Fault): string {
    if (about.type === 'wrong-sum') return text.wrongSum[pad.game](about.sum);
    if (about.type === 'no-count') return text.noCount(at(pad.players, about.seat));
    return text.missing[about.type];
  }

  function question(): string {
    const name = at(pad.players, draft.asked);
    const count = withRemainder(draft.counts, WHOLE[pad.game])[draft.asked] ?? null;
    const isRest = count !== null && draft.counts[draft.asked] === null;
    return isRest ? text.rest(name, count) : text.ask[pad.game](name);
  }

  return (
    <p className={fault ? 'entry-prompt error' : 'entry-prompt'} role="status">
      {fault ? complaint(fault) : question()}
    </p>
  );
}
