import { type ReactNode, useState } from 'react';
import type { Game } from '../../engine/game.ts';
import {
  allows,
  defaultRules,
  listOptions,
  type Option,
  type OptionValue,
} from '../../engine/options.ts';
import type { HouseRules } from '../settings/settings.ts';
import { useText } from '../text/useText.ts';
import { Segments, TextField, Toggle } from '../ui/fields.tsx';
import { optionText } from './option-text.ts';

interface FieldProps<Kind extends Option = Option> {
  readonly name: string;
  readonly option: Kind;
  readonly value: OptionValue;
  onChange(value: OptionValue): void;
}

function NumberField(props: FieldProps<Option & { kind: 'number' }>): ReactNode {
  const { name, option, value, onChange } = props;
  const text = useText();
  const [typed, setTyped] = useState(String(value));
  const complaint = text.setup.outOfRange(option.min, option.max);
  const isValid = (input: string): boolean => /^\s*\d+\s*$/.test(input) && allows(option, +input);
  return (
    <TextField
      label={optionText(text, name).label}
      inputMode="numeric"
      value={typed}
      error={isValid(typed) ? null : complaint}
      onChange={({ target }) => {
        setTyped(target.value);
        if (isValid(target.value)) onChange(Number(target.value));
      }}
    />
  );
}

function RuleField({ name, option, value, onChange }: FieldProps): ReactNode {
  const { label, values } = optionText(useText(), name);
  switch (option.kind) {
    case 'number':
      return <NumberField name={name} option={option} value={value} onChange={onChange} />;
    case 'switch':
      return <Toggle label={label} checked={value === true} onChange={onChange} />;
    case 'choice':
      return (
        <Segments
          label={label}
          values={option.values}
          value={value}
          nameOf={(choice) => values?.[String(choice)]}
          onChange={onChange}
        />
      );
  }
}

export function isStandard(game: Game, rules: HouseRules): boolean {
  return listOptions(game.options).every(([name, option]) => rules[name] === option.default);
}

interface Props {
  readonly game: Game;
  readonly rules: HouseRules;
  onChange(rules: HouseRules): void;
}

export function HouseRuleFields({ game, rules, onChange }: Props): ReactNode {
  const text = useText();
  // Going back to the standard must also clear what is half typed.
  const [resets, setResets] = useState(0);

  function reset(): void {
    onChange({ ...defaultRules(game.options) });
    setResets(resets + 1);
  }

  return (
    <>
      {listOptions(game.options).map(([name, option]) => (
        <RuleField
          key={`${name} ${resets}`}
          name={name}
          option={option}
          value={rules[name] ?? option.default}
          onChange={(value) => onChange({ ...rules, [name]: value })}
        />
      ))}
      <button
        type="button"
        className="button"
        aria-disabled={isStandard(game, rules)}
        onClick={reset}
      >
        {text.setup.standardRules}
      </button>
    </>
  );
}
