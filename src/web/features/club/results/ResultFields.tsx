import { type ReactNode, useId, useState } from 'react';
import { FIRST_YEAR, LAST_YEAR } from '../../../../club/day.ts';
import { LIMITS } from '../../../../club/result.ts';
import { Button } from '../../../ui/Button.tsx';
import { TextField, Toggle } from '../../../ui/fields.tsx';
import { GameChoice } from '../../../ui/forms/choices.tsx';
import { useClubText } from '../text/useClubText.ts';
import { DealFields } from './deals.tsx';
import { type ResultForm, withSeats } from './draft.ts';

interface Props {
  readonly draft: ResultForm;
  /** The players on offer. */
  readonly names: readonly string[];
  onChange(draft: ResultForm): void;
}

export function WinnerChoice({ draft, names, onChange }: Props): ReactNode {
  const text = useClubText().result;
  const { winners } = draft;

  const group = useId();
  const [wantsShared, setWantsShared] = useState(false);
  // One name replaces another, so that correcting a winner never makes a shared win by mistake.
  const shared = wantsShared || winners.length > 1;

  function choose(name: string): void {
    const others = shared ? winners.filter((winner) => winner !== name) : [];
    onChange({ ...draft, winners: winners.includes(name) ? others : [...others, name] });
  }

  function setShared(on: boolean): void {
    setWantsShared(on);
    if (!on) onChange({ ...draft, winners: winners.slice(0, 1) });
  }

  if (names.length === 0) return null;
  return (
    <fieldset className="field">
      <legend>{text.winners}</legend>
      <div className="segments winner-choice">
        {names.map((name) => (
          <label key={name}>
            <input
              type={shared ? 'checkbox' : 'radio'}
              name={group}
              checked={winners.includes(name)}
              onChange={() => choose(name)}
            />
            <span>{name}</span>
          </label>
        ))}
      </div>
      {names.length > 1 && <Toggle label={text.shared} checked={shared} onChange={setShared} />}
    </fieldset>
  );
}

function PlayersAndPoints({ draft, names, onChange }: Props): ReactNode {
  const text = useClubText().result;

  const setSeats = (seats: ResultForm['seats']): void => onChange(withSeats(draft, seats));

  function setPlayed(name: string, played: boolean): void {
    const others = draft.seats.filter((seat) => seat.name !== name);
    setSeats(played ? [...others, { name, points: '' }] : others);
  }

  function setPoints(name: string, points: string): void {
    setSeats(draft.seats.map((seat) => (seat.name === name ? { name, points } : seat)));
  }

  return (
    <fieldset className="field">
      <legend>{text.played}</legend>
      {names.map((name) => {
        const seat = draft.seats.find((each) => each.name === name);
        return (
          <div key={name} className="field played">
            <Toggle label={name} checked={Boolean(seat)} onChange={(on) => setPlayed(name, on)} />
            {seat && (
              // A number field, since a phone's plain keypad has no minus sign.
              <input
                type="number"
                aria-label={text.pointsOf(name)}
                placeholder={text.points}
                value={seat.points}
                onChange={(event) => setPoints(name, event.target.value)}
              />
            )}
          </div>
        );
      })}
    </fieldset>
  );
}

export function ResultDetails({ draft, names, onChange }: Props): ReactNode {
  const text = useClubText();
  const noteId = useId();
  const [startsOpen] = useState(draft.seats.length > 0 || draft.note !== '' || draft.withBots);
  return (
    <>
      <TextField
        label={text.result.date}
        type="date"
        min={`${FIRST_YEAR}-01-01`}
        max={`${LAST_YEAR}-12-31`}
        value={draft.date}
        onChange={(event) => onChange({ ...draft, date: event.target.value })}
      />
      {!draft.deals && (
        <GameChoice
          value={draft.game}
          onChange={(game) => onChange({ ...draft, game, rules: undefined })}
        />
      )}
      <details open={startsOpen}>
        <summary>{text.result.more}</summary>
        <div className="stack">
          {draft.deals ? (
            <>
              <DealFields draft={draft} onChange={onChange} />
              <Button onClick={() => onChange({ ...draft, deals: undefined })}>
                {text.result.dropDeals}
              </Button>
            </>
          ) : (
            <PlayersAndPoints draft={draft} names={names} onChange={onChange} />
          )}
          <div className="field">
            <label htmlFor={noteId}>{text.result.note}</label>
            <textarea
              id={noteId}
              rows={2}
              maxLength={LIMITS.noteLength}
              value={draft.note}
              onChange={(event) => onChange({ ...draft, note: event.target.value })}
            />
          </div>
          <Toggle
            label={text.bots.played}
            checked={draft.withBots === true}
            onChange={(on) => onChange({ ...draft, withBots: on || undefined })}
          />
        </div>
      </details>
    </>
  );
}
