// Which part of an export is damaged, as a code that each language has a sentence for.
import type * as z from 'zod';
import { CONTRADICTIONS } from '../../schema.ts';

/** By the name of the field. */
const FIELDS = {
  name: 'name',
  about: 'about',
  aliases: 'aliases',
  results: 'results',
  plays: 'results',
  date: 'date',
  yearOnly: 'date',
  game: 'game',
  games: 'game',
  winners: 'winners',
  players: 'players',
  totals: 'totals',
  deals: 'deals',
  rules: 'rules',
  note: 'note',
  withBots: 'bots',
} as const;

type Contradiction = keyof typeof CONTRADICTIONS;

export type Damage = (typeof FIELDS)[keyof typeof FIELDS] | Contradiction | 'unreadable';

export interface DamageFound {
  readonly damage: Damage;
  /** The same in a programmer's English, for the command line. */
  readonly detail: string;
}

export function damageIn({ issues: [issue] }: z.ZodError): DamageFound {
  const { path = [], message } = issue ?? {};
  const contradictions = Object.keys(CONTRADICTIONS) as Contradiction[];
  const damage =
    FIELDS[path[0] as keyof typeof FIELDS] ??
    contradictions.find((code) => CONTRADICTIONS[code] === message) ??
    'unreadable';
  return { damage, detail: [path.join('.'), message].filter(Boolean).join(': ') };
}
