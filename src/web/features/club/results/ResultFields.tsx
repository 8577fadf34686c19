import { type ReactNode, useId, useState } from 'react';
import { FIRST_YEAR, LAST_YEAR, yearOf } from '../../../../club/day.ts';
import { LIMITS } from '../../../../club/result.ts';
import { Button } from '../../../ui/Button.tsx';
import { TextField, Toggle } from '../../../ui/fields.tsx';
import { GameChoice } from '../../../ui/forms/choices.tsx';
import { useWords } from '../../../ui/text/useText.ts';
import { useClubText } from '../text/useClubText.ts';
import { DealFields } from './deals.tsx';
import { type ResultForm, withPlayerReplaced, withSeats, withWinners } from './draft.ts';

interface Props {
  readonly draft: ResultForm;
  /** The players on offer. */
  readonly names: readonly string[];
  onChange(draft: ResultForm): void;
}

interface AdderProps {
  readonly label: string;
  readonly value: string;
  onType(value: string): void;
  onAdd(): void;
}

export function NameAdder({ label, value, onType, onAdd }: AdderProps): ReactNode {
  const text = useClubText().result;
  return (
    <div className="field-with-button">
      <TextField
        label={label}
        maxLength={LIMITS.nameLength}
        autoComplete="off"
        value={value}
        onChange={(event) => onType(event.target.value)}
      />
      <Button aria-label={`${text.addName}: ${label}`} onClick={onAdd}>
        {text.addName}
      </Button>
    </div>
  );
}

interface WinnerProps extends Props {
  readonly shared: boolean;
  /** A typed name stands in for the chosen one. */
  readonly isReplaced: boolean;
  onShare(on: boolean): void;
}

export function WinnerChoice(props: WinnerProps): ReactNode {
  const { draft, names, shared, onChange } = props;
  const text = useClubText().result;
  const winners = props.isReplaced ? [] : draft.winners;
  const group = useId();

  function choose(name: string): void {
    const others = shared ? winners.filter((winner) => winner !== name) : [];
    onChange(withWinners(draft, winners.includes(name) ? others : [...others, name]));
  }

  function setShared(on: boolean): void {
    props.onShare(on);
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

/** Who sat in each seat of a result with deals. The points stay with the seat. */
function SeatChoice({ draft, names, onChange }: Props): ReactNode {
  const text = useClubText().result;
  const seated = draft.seats.map(({ name }) => name);
  const free = names.filter((name) => !seated.includes(name));
  return (
    <fieldset className="field">
      <legend>{text.played}</legend>
      {[...seated.entries()].map(([seat, name]) => (
        <select
          key={seat}
          aria-label={text.seat(seat + 1)}
          value={name}
          onChange={(event) => onChange(withPlayerReplaced(draft, name, event.target.value))}
        >
          {[name, ...free].map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      ))}
    </fieldset>
  );
}

interface DetailsProps extends Props {
  /** The field for a player who is not among `names`. */
  readonly adder: ReactNode;
}

export function ResultDetails({ draft, names, adder, onChange }: DetailsProps): ReactNode {
  const text = useClubText();
  const words = useWords();
  const noteId = useId();
  const [startsOpen] = useState(draft.seats.length > 0 || draft.note !== '' || draft.withBots);
  return (
    <>
      <TextField
        label={draft.yearOnly ? text.result.dayIn(yearOf(draft.date)) : text.result.date}
        type="date"
        min={`${FIRST_YEAR}-01-01`}
        max={`${LAST_YEAR}-12-31`}
        value={draft.yearOnly ? '' : draft.date}
        onChange={(event) => onChange({ ...draft, date: event.target.value, yearOnly: undefined })}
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
              <SeatChoice draft={draft} names={names} onChange={onChange} />
              {adder}
              <DealFields draft={draft} onChange={onChange} />
              <p role="status">{`${text.result.winners}: ${words.list(draft.winners)}`}</p>
              <Button onClick={() => onChange({ ...draft, deals: undefined })}>
                {text.result.dropDeals}
              </Button>
            </>
          ) : (
            <>
              <PlayersAndPoints draft={draft} names={names} onChange={onChange} />
              {adder}
            </>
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
