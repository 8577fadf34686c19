import { type ReactNode, useId } from 'react';

interface Props<Value> {
  readonly label: ReactNode;
  readonly labelUnseen?: boolean;
  readonly className?: string;
  readonly values: readonly Value[];
  readonly value: Value | null;
  /** Marks the choice as the one that is missing. */
  readonly wanted?: boolean;
  nameOf(value: Value): ReactNode;
  onChange(value: Value): void;
}

/** A row of equal choices, so that each player keeps a column. It may have none chosen. */
export function Picks<Value extends string | number>(props: Props<Value>): ReactNode {
  const group = useId();
  return (
    <fieldset className={`field picks ${props.className ?? ''}`} data-wanted={props.wanted}>
      <legend className={props.labelUnseen ? 'unseen' : undefined}>{props.label}</legend>
      <div className="segments">
        {props.values.map((value) => (
          <label key={value}>
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {props.nameOf(value)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
