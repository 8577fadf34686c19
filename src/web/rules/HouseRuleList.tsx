import type { ReactNode } from 'react';
import type { OptionValue } from '../../engine/options.ts';
import { optionText } from '../setup/option-text.ts';
import { useText } from '../text/useText.ts';
import { useRulesText } from './useRulesText.ts';

export function HouseRuleList({ rules }: { readonly rules: object }): ReactNode {
  const text = useText();
  const { yes, no } = useRulesText();

  function describe(name: string, value: OptionValue): string {
    if (typeof value === 'boolean') return value ? yes : no;
    return optionText(text, name).values?.[value] ?? String(value);
  }

  return (
    <dl className="house-rules">
      {Object.entries(rules).map(([name, value]) => (
        <div key={name}>
          <dt>{optionText(text, name).label}</dt>
          <dd>{describe(name, value)}</dd>
        </div>
      ))}
    </dl>
  );
}
