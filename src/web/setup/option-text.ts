import type { GameId, RulesOf } from '../../games/list.ts';
import type { Text } from '../text/en.ts';

type OptionName = { [Id in GameId]: keyof RulesOf<Id> }[GameId];

interface OptionText {
  readonly label: string;
  readonly values?: Readonly<Record<string, string>>;
}

export function optionText(text: Text, name: string): OptionText {
  // The annotation makes a house rule without a translation a type error.
  const texts: Record<OptionName, OptionText> = text.options;
  return texts[name as OptionName];
}
