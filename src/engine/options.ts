import { accept, type Result, refuse } from './refusal.ts';

export type OptionValue = number | boolean | string;

/** One house rule, described as data so that parsers, forms and help agree on it. */
export type Option<Value = OptionValue> = { readonly default: Value } & (
  | { readonly kind: 'number'; readonly min: number; readonly max: number }
  | { readonly kind: 'switch' }
  | { readonly kind: 'choice'; readonly values: readonly Value[] }
);

export type Options<Rules> = { readonly [Name in keyof Rules]: Option<Rules[Name]> };

export type TieRule = 'share' | 'play-on';

export const TIE_OPTION: Option<TieRule> = {
  kind: 'choice',
  values: ['share', 'play-on'],
  default: 'share',
};

export function listOptions<Rules>(options: Options<Rules>): [string, Option][] {
  return Object.entries(options) as [string, Option][];
}

export function defaultRules<Rules>(options: Options<Rules>): Rules {
  const defaults = listOptions(options).map(([name, option]) => [name, option.default]);
  return Object.fromEntries(defaults) as Rules;
}

export function allows(option: Option, value: unknown): boolean {
  switch (option.kind) {
    case 'number':
      if (typeof value !== 'number' || !Number.isInteger(value)) return false;
      return value >= option.min && value <= option.max;
    case 'switch':
      return typeof value === 'boolean';
    case 'choice':
      return option.values.some((allowed) => allowed === value);
  }
}

export function describeValues(option: Option): string {
  switch (option.kind) {
    case 'number':
      return `a whole number from ${option.min} to ${option.max}`;
    case 'switch':
      return 'true or false';
    case 'choice':
      return option.values.map((value) => JSON.stringify(value)).join(' or ');
  }
}

/**
 * Fills in the defaults and checks each value. A name that a person typed wrongly is refused,
 * while records and requests may come from a later version and have theirs ignored.
 */
export function parseRules<Rules>(
  options: Options<Rules>,
  input: unknown,
  unknownNames: 'refuse' | 'ignore',
): Result<Rules> {
  const given = input ?? {};
  if (typeof given !== 'object' || Array.isArray(given)) {
    return refuse('bad-rules', 'The rules must be an object of options');
  }
  const values = new Map<string, unknown>(Object.entries(given));
  const names = Object.keys(options);
  const stranger = [...values.keys()].find((name) => !names.includes(name));
  if (stranger !== undefined && unknownNames === 'refuse') {
    const known = names.join(', ');
    return refuse(
      'bad-rules',
      `There is no rule ${JSON.stringify(stranger)}; choose from ${known}`,
    );
  }

  const rules: Record<string, unknown> = {};
  for (const [name, option] of listOptions(options)) {
    rules[name] = values.get(name) ?? option.default;
    if (!allows(option, rules[name])) {
      return refuse('bad-rules', `The rule "${name}" must be ${describeValues(option)}`);
    }
  }
  return accept(rules as Rules);
}
