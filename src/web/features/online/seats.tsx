import { Armchair, Bot, User } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import type { Seat } from '../../../engine/seats.ts';
import { nameKey } from '../../../input/names.ts';
import type { SeatView, TableView } from '../../../online/protocol.ts';
import { currentSettings, MAX_NAME_LENGTH } from '../../platform/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { useWords } from '../../ui/text/useText.ts';
import { useOnlineText } from './text/useOnlineText.ts';

interface SeatListProps {
  readonly view: TableView;
  /** The buttons by a person's name. */
  actionsFor(name: string, seat: Seat): ReactNode;
}

function iconOf({ name, bot }: SeatView): ReactNode {
  if (bot) return <Bot />;
  return name === null ? <Armchair /> : <User />;
}

/** Who sits where, in the order of play. */
export function SeatList({ view, actionsFor }: SeatListProps): ReactNode {
  const text = useOnlineText().seats;
  const words = useWords();

  function describe({ bot, presence, standIn, reissued }: SeatView, seat: Seat): string {
    const notes = [
      bot && text.botOfLevel(words.levels[bot]),
      seat === view.seat ? text.you : presence && text[presence],
      standIn && text.standIn,
      reissued > 0 && text.reissued(reissued),
    ];
    return notes.filter(Boolean).join(' · ');
  }

  return (
    <ol className="seat-list">
      {view.seats.map((sitter, seat) => (
        <li
          key={sitter.name === null ? seat : `:${sitter.name}`}
          data-free={!sitter.name && !sitter.bot}
        >
          {iconOf(sitter)}
          <p>
            <strong>{sitter.name ?? (sitter.bot ? text.bot : text.free)}</strong>{' '}
            <span className="quiet">{describe(sitter, seat)}</span>
          </p>
          {sitter.name !== null && !sitter.bot && actionsFor(sitter.name, seat)}
        </li>
      ))}
    </ol>
  );
}

interface NameFormProps {
  /** A club's players, latest to play first. */
  readonly offered: readonly string[];
  readonly taken: readonly string[];
  readonly action: string;
  readonly busy: boolean;
  readonly complaint: ReactNode;
  onSubmit(name: string): void;
}

const MOST_OFFERED = 12;

export function NameForm({
  offered,
  taken,
  action,
  busy,
  complaint,
  onSubmit,
}: NameFormProps): ReactNode {
  const text = useOnlineText().name;
  const [name, setName] = useState(currentSettings().name);
  const [wasMissing, setWasMissing] = useState(false);
  const isTaken = (wanted: string): boolean => taken.map(nameKey).includes(nameKey(wanted));
  const isBlank = name.trim() === '';

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    setWasMissing(isBlank);
    if (isBlank) event.currentTarget.querySelector('input')?.focus();
    else onSubmit(offered.find((known) => nameKey(known) === nameKey(name)) ?? name.trim());
  }

  return (
    <form className="stack" onSubmit={submit}>
      {offered.length > 0 && (
        <fieldset className="field">
          <legend>{text.who}</legend>
          <div className="row offered-names">
            {offered.slice(0, MOST_OFFERED).map((known) => (
              <Button
                key={known}
                aria-pressed={!isTaken(known) && nameKey(known) === nameKey(name)}
                disabled={isTaken(known)}
                onClick={() => setName(known)}
              >
                {known}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
      <TextField
        label={text.label}
        autoComplete="given-name"
        maxLength={MAX_NAME_LENGTH}
        value={name}
        error={wasMissing && isBlank ? text.missing : null}
        onChange={(event) => setName(event.target.value)}
      />
      {!busy && isTaken(name) && <p role="status">{text.duplicate(name.trim())}</p>}
      {complaint}
      <Button type="submit" kind="primary large" aria-disabled={busy}>
        {action}
      </Button>
    </form>
  );
}
