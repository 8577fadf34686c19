import { type ReactNode, use } from 'react';
import { listOptions, type OptionValue } from '../../engine/options.ts';
import { GAMES, type GameId } from '../../games/list.ts';
import type { GameWithRules } from '../../replay/story.ts';
import type { HouseRules } from '../platform/settings.ts';
import { useCatalogue, useText } from '../ui/text/useText.ts';
import { GameUis, type OptionText } from './game-ui.ts';

export function useOptionTexts(game: GameId): (name: string) => OptionText {
  const { options } = useCatalogue(use(GameUis)(game).text);
  const texts: Record<string, OptionText> = { tie: useText().setup.tie, ...options };
  return (name) => texts[name] ?? { label: name };
}

export function isStandard(game: GameId, rules: HouseRules): boolean {
  return listOptions(GAMES[game].options).every(([name, option]) => rules[name] === option.default);
}

interface Props extends GameWithRules {
  /** True of a match with a set number of deals, where no option says when it ends. */
  readonly hasSetLength?: boolean;
}

export function HouseRuleList({ game, rules, hasSetLength }: Props): ReactNode {
  const { lengthOptions = [] } = use(GameUis)(game);
  const idle = hasSetLength ? ['tie', ...lengthOptions] : [];
  const inForce = Object.entries(rules).filter(([name]) => !idle.includes(name));
  const textOf = useOptionTexts(game);
  const { yes, no } = useText().setup;

  function describe(name: string, value: OptionValue): string {
    if (typeof value === 'boolean') return value ? yes : no;
    return textOf(name).values?.[value] ?? String(value);
  }

  return (
    <dl className="house-rules">
      {inForce.map(([name, value]) => (
        <div key={name}>
          <dt>{textOf(name).label}</dt>
          <dd>{describe(name, value)}</dd>
        </div>
      ))}
    </dl>
  );
}
