import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { cleanName, nameKey } from '../../../club/names.ts';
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
  const faults = nameFaults(names).map((fault) => (fault === 'empty' && !tried ? null : fault));
  const free = names.findIndex((name) => cleanName(name) === '');
  const offered = unseated(known, []).slice(0, MOST_OFFERED);
  const seatOf = (name: string): number => names.map(nameKey).indexOf(nameKey(name));
  // Once shown the names stay, so that nothing moves under a finger as the seats fill.
  const [offering, setOffering] = useState(false);
  if (free >= 0 && !offering) setOffering(true);

  function toggle(name: string): void {
    if (seatOf(name) >= 0) onChange(names.with(seatOf(name), ''));
    else if (free >= 0) onChange(names.with(free, name));
  }

  return (
    <fieldset className="field">
      <legend>{text.players}</legend>
      {offering && offered.length > 0 && (
        <div className="row offered-names">
          <p className="quiet">{text.offered}</p>
          {offered.map((name) => (
            <button
              key={name}
              type="button"
              className="button"
              aria-pressed={seatOf(name) >= 0}
              aria-disabled={free < 0 && seatOf(name) < 0}
              onClick={() => toggle(name)}
            >
              {name}
            </button>
          ))}
        </div>
      )}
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
    </fieldset>
  );
}
