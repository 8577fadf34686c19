import { type InputHTMLAttributes, type ReactNode, useId } from 'react';
import { Alert } from './messages.tsx';

export interface SegmentsProps<Value> {
  readonly label: ReactNode;
  readonly labelUnseen?: boolean;
  readonly className?: string;
  readonly hint?: string;
  readonly values: readonly Value[];
  readonly value: Value | null;
  /** Marks the choice as one that is missing. */
  readonly wanted?: boolean;
  nameOf(value: Value): ReactNode;
  onChange(value: Value): void;
}

/** One choice among a few, all in sight. */
export function Segments<Value extends string | number | boolean>(
  props: SegmentsProps<Value>,
): ReactNode {
  const group = useId();
  return (
    <fieldset className={`field ${props.className ?? ''}`} data-wanted={props.wanted}>
      <legend className={props.labelUnseen ? 'unseen' : undefined}>{props.label}</legend>
      <div className="segments">
        {props.values.map((value) => (
          <label key={String(value)}>
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{props.nameOf(value)}</span>
          </label>
        ))}
      </div>
      {props.hint && <p className="quiet">{props.hint}</p>}
    </fieldset>
  );
}

interface ToggleProps {
  readonly label: string;
  readonly hint?: string;
  readonly checked: boolean;
  onChange(checked: boolean): void;
}

export function Toggle({ label, hint, checked, onChange }: ToggleProps): ReactNode {
  return (
    <label className="toggle">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span>
        {label}
        {hint && <span className="quiet">{hint}</span>}
      </span>
    </label>
  );
}

interface TextFieldProps extends InputHTMLAttributes<HTMLInputElement> {
  readonly label: string;
  readonly error?: string | null;
}

export function TextField({ label, error, ...input }: TextFieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="text"
        aria-invalid={Boolean(error)}
        aria-describedby={error ? `${id}-error` : undefined}
        {...input}
      />
      {error && <Alert id={`${id}-error`}>{error}</Alert>}
    </div>
  );
}

/** A row of equal choices, so that each player keeps a column. It may have none chosen. */
export function Picks<Value extends string | number>(props: SegmentsProps<Value>): ReactNode {
  return <Segments {...props} className={`picks ${props.className ?? ''}`} />;
}

/** Leads the reader to the first field that is wrong, even a folded one. False if there is none. */
export function focusInvalid(within: Element | null): boolean {
  const invalid = within?.querySelector<HTMLElement>('[aria-invalid="true"]');
  invalid?.closest('details')?.setAttribute('open', '');
  invalid?.focus();
  return Boolean(invalid);
}
