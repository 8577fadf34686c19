import type { ReactNode } from 'react';
import { at } from '../../../cards/at.ts';
import {
  type DealDraft,
  type DealFault,
  padRulesOf,
  seatsInDeal,
  withRemainder,
} from '../../../club/pad/deal.ts';
import type { Pad } from '../../../club/pad/pad.ts';
import { shortNames } from '../../../club/pad/short-names.ts';
import type { Seat } from '../../../engine/seats.ts';
import { padUiOf } from '../../games/pads.ts';
import { SuitSign } from '../../ui/cards/CardFace.tsx';
import { Picks } from '../../ui/fields.tsx';
import { signed } from '../../ui/text/figures.ts';
import { useCatalogue } from '../../ui/text/useText.ts';
import { usePadText } from './text.ts';

interface Props {
  readonly pad: Pad;
  readonly draft: DealDraft;
}

interface TilesProps extends Props {
  /** Known once the deal adds up. */
  readonly points?: readonly number[];
  onAsk(seat: Seat): void;
}

/** Each player's count. The chosen tile gets the next number. */
export function CountTiles({ pad, draft, points, onAsk }: TilesProps): ReactNode {
  const text = usePadText().entry;
  const ui = padUiOf(pad.game);
  const counts = withRemainder(draft.counts, padRulesOf(pad.game).whole);
  const names = shortNames(pad.players);

  function tile(seat: Seat): ReactNode {
    const count = counts[seat] ?? null;
    return (
      <>
        <span className="clipped">{names[seat]}</span>{' '}
        <strong>
          {ui.countedSuit && <SuitSign suit={ui.countedSuit} />}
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
      label={useCatalogue(ui.text).counts}
      labelUnseen={ui.countedSuit !== undefined}
      values={seatsInDeal(draft)}
      value={draft.asked}
      nameOf={tile}
      onChange={onAsk}
    />
  );
}

/** One line that says what to do now, or what is wrong. */
export function Prompt({ pad, draft, fault }: Props & { readonly fault?: DealFault }): ReactNode {
  const text = usePadText().entry;

  const own = useCatalogue(padUiOf(pad.game).text);

  function complaint(about: DealFault): string {
    if (about.type === 'wrong-sum') return own.wrongSum(about.sum);
    if (about.type === 'no-count') return text.noCount(at(pad.players, about.seat));
    return own.missing[about.mark] ?? '';
  }

  function question(): string {
    const name = at(pad.players, draft.asked);
    const count = withRemainder(draft.counts, padRulesOf(pad.game).whole)[draft.asked] ?? null;
    const isRest = count !== null && draft.counts[draft.asked] === null;
    return isRest ? text.rest(name, count) : own.ask(name);
  }

  return (
    <p className={fault ? 'entry-prompt error' : 'entry-prompt'} role="status">
      {fault ? complaint(fault) : question()}
    </p>
  );
}
