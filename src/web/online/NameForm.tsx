import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { nameKey } from '../../club/names.ts';
import { MAX_NAME_LENGTH } from '../settings/settings.ts';
import { currentSettings } from '../settings/store.ts';
import { TextField } from '../ui/fields.tsx';
import { useOnlineText } from './text/useOnlineText.ts';

interface Props {
  /** A club's players, latest to play first. */
  readonly offered: readonly string[];
  readonly taken: readonly string[];
  readonly action: string;
  readonly busy: boolean;
  readonly complaint: ReactNode;
  onSubmit(name: string): void;
}

const MOST_OFFERED = 12;

export function NameForm({ offered, taken, action, busy, complaint, onSubmit }: Props): ReactNode {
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
              <button
                key={known}
                type="button"
                className="button"
                aria-pressed={!isTaken(known) && nameKey(known) === nameKey(name)}
                disabled={isTaken(known)}
                onClick={() => setName(known)}
              >
                {known}
              </button>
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
      <button type="submit" className="button primary large" aria-disabled={busy}>
        {action}
      </button>
    </form>
  );
}
