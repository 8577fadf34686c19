import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useId, useState } from 'react';
import { at } from '../../../cards/at.ts';
import { padRulesOf } from '../../../club/pad/deal.ts';
import { dealerOf } from '../../../club/pad/editing.ts';
import type { Place } from '../../../club/pad/mending.ts';
import type { Pad } from '../../../club/pad/pad.ts';
import { nameFaults } from '../../../club/pad/seating.ts';
import { LIMITS } from '../../../club/result.ts';
import { type Seat, seatAfter } from '../../../engine/seats.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { focusInvalid, Segments, TextField } from '../../ui/fields.tsx';
import { useText } from '../../ui/text/useText.ts';
import { usePadText } from './text.ts';

interface Props {
  readonly pad: Pad;
  /** False once there is no next deal. */
  readonly goesOn: boolean;
  onSave(places: readonly Place[], dealer: Seat): void;
  onClose(): void;
}

/** Puts the names and the seats right. */
export function SeatsDialog({ pad, goesOn, onSave, onClose }: Props): ReactNode {
  const { seats: text, start, entry } = usePadText();
  const { common } = useText();
  const form = useId();
  const [places, setPlaces] = useState(pad.players.map((name, from): Place => ({ from, name })));
  const [dealer, setDealer] = useState(dealerOf(pad));
  const faults = nameFaults(places.map(({ name }) => name));
  const nameAt = (seat: Seat): string => at(places, seat).name || start.player(seat + 1);

  /** The table is round, so the first and the last are neighbours. */
  function move(seat: Seat, steps: number): void {
    const other = seatAfter(seat, steps, places.length);
    setPlaces(places.with(seat, at(places, other)).with(other, at(places, seat)));
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (!focusInvalid(event.currentTarget)) onSave(places, dealer);
  }

  const actions = (
    <>
      <Button onClick={onClose}>{common.cancel}</Button>
      <Button type="submit" form={form} kind="primary">
        {entry.save}
      </Button>
    </>
  );

  return (
    <Dialog title={text.title} actions={actions} onClose={onClose}>
      <form id={form} className="stack tight mending" onSubmit={submit}>
        <p>{text.advice}</p>
        {places.map(({ from, name }, seat) => (
          <div key={from} className="seat-field">
            <TextField
              label={start.player(seat + 1)}
              value={name}
              maxLength={LIMITS.nameLength}
              autoComplete="off"
              autoCapitalize="words"
              error={faults[seat] && start.faults[faults[seat]]}
              onChange={({ target }) => setPlaces(places.with(seat, { from, name: target.value }))}
            />
            <IconButton
              icon={ArrowUp}
              label={text.up(nameAt(seat))}
              onClick={() => move(seat, -1)}
            />
            <IconButton
              icon={ArrowDown}
              label={text.down(nameAt(seat))}
              onClick={() => move(seat, 1)}
            />
          </div>
        ))}
        {goesOn && padRulesOf(pad.game).hasDealer && (
          <Segments
            label={text.dealer(pad.deals.length + 1)}
            values={places.map(({ from }) => from)}
            value={dealer}
            nameOf={(person) => nameAt(places.findIndex(({ from }) => from === person))}
            onChange={(person: Seat) => setDealer(person)}
          />
        )}
      </form>
    </Dialog>
  );
}
