import { X } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { cleanName } from '../../../club/names.ts';
import { nameFaults, unseated } from '../../../club/pad/seating.ts';
import { LIMITS } from '../../../club/result.ts';
import { allSeats } from '../../../engine/seats.ts';
import { TextField } from '../../ui/fields.tsx';
import { usePadText } from '../text/usePadText.ts';

const MOST_OFFERED = 12;

interface Props {
  readonly names: readonly string[];
  readonly known: readonly string[];
  /** True once the players have tried to start, which is when an empty seat becomes a fault. */
  readonly tried: boolean;
  onChange(names: readonly string[]): void;
}

export function Seating({ names, known, tried, onChange }: Props): ReactNode {
  const text = usePadText().start;
  const group = useRef<HTMLFieldSetElement>(null);
  const faults = nameFaults(names).map((fault) => (fault === 'empty' && !tried ? null : fault));
  const free = names.findIndex((name) => cleanName(name) === '');
  const offered = free < 0 ? [] : unseated(known, names).slice(0, MOST_OFFERED);

  function seat(name: string): void {
    onChange(names.with(free, name));
    // The pressed button goes away. A text field would bring up the phone's keyboard.
    group.current?.querySelectorAll<HTMLElement>('.seat-field button')[free]?.focus();
  }

  return (
    <fieldset ref={group} className="field">
      <legend>{text.players}</legend>
      {allSeats(names.length).map((place) => (
        <div key={place} className="seat-field">
          <TextField
            label={text.player(place + 1)}
            value={names[place]}
            maxLength={LIMITS.nameLength}
            autoComplete="off"
            autoCapitalize="words"
            error={faults[place] && text.faults[faults[place]]}
            onChange={({ target }) => onChange(names.with(place, target.value))}
          />
          <button
            type="button"
            className="button plain icon"
            aria-label={text.clear(place + 1)}
            onClick={() => onChange(names.with(place, ''))}
          >
            <X />
          </button>
        </div>
      ))}
      {offered.length > 0 && (
        <>
          <p className="quiet">{text.offered}</p>
          <div className="row offered-names">
            {offered.map((name) => (
              <button key={name} type="button" className="button" onClick={() => seat(name)}>
                {name}
              </button>
            ))}
          </div>
        </>
      )}
    </fieldset>
  );
}
