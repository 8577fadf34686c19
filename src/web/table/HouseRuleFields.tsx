import { type ReactNode, useRef, useState } from 'react';
import {
  allows,
  defaultRules,
  listOptions,
  type Option,
  type OptionValue,
} from '../../engine/options.ts';
import { GAMES, type GameId } from '../../games/list.ts';
import type { HouseRules } from '../platform/settings.ts';
import { Button } from '../ui/Button.tsx';
import { Segments, TextField, Toggle } from '../ui/fields.tsx';
import { useText } from '../ui/text/useText.ts';
import type { OptionText } from './game-ui.ts';

import { isStandard, useOptionTexts } from './house-rules.tsx';

interface FieldProps<Kind extends Option = Option> {
  readonly text: OptionText;
  readonly option: Kind;
  readonly value: OptionValue;
  onChange(value: OptionValue): void;
}

function NumberField(props: FieldProps<Option & { kind: 'number' }>): ReactNode {
  const { text, option, value, onChange } = props;
  const [typed, setTyped] = useState(String(value));
  // On the way to 5000 lies 500, which was never meant.
  const before = useRef(value);
  const complaint = useText().setup.outOfRange(option.min, option.max);
  const isValid = (input: string): boolean => /^\s*\d+\s*$/.test(input) && allows(option, +input);
  return (
    <TextField
      label={text.label}
      inputMode="numeric"
      value={typed}
      error={isValid(typed) ? null : complaint}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(isValid(target.value) ? Number(target.value) : before.current);
      }}
      onBlur={() => {
        before.current = value;
      }}
    />
  );
}

function RuleField({ text, option, value, onChange }: FieldProps): ReactNode {
  const { label, values } = text;
  switch (option.kind) {
    case 'number':
      return <NumberField text={text} option={option} value={value} onChange={onChange} />;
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

interface Props {
  readonly game: GameId;
  readonly rules: HouseRules;
  onChange(rules: HouseRules): void;
}

export function HouseRuleFields({ game, rules, onChange }: Props): ReactNode {
  const text = useText();
  const textOf = useOptionTexts(game);
  // Going back to the standard must also clear what is half typed.
  const [resets, setResets] = useState(0);

  function reset(): void {
    onChange({ ...defaultRules(GAMES[game].options) });
    setResets(resets + 1);
  }

  return (
    <>
      {listOptions(GAMES[game].options).map(([name, option]) => (
        <RuleField
          key={`${name} ${resets}`}
          text={textOf(name)}
          option={option}
          value={rules[name] ?? option.default}
          onChange={(value) => onChange({ ...rules, [name]: value })}
        />
      ))}
      <Button aria-disabled={isStandard(game, rules)} onClick={reset}>
        {text.setup.standardRules}
      </Button>
    </>
  );
}
