// What a column may be, what the reader may doubt about it, and how the user answers.

/** Those that a user may give. */
export const COLUMN_ROLES = [
  'date',
  'year',
  'winner',
  'game',
  'note',
  'player',
  'match',
  'deal',
  'points',
  'total',
  'place',
  'won',
  'skip',
] as const;

/** The last four are known by their headings alone. */
export type ColumnRole = (typeof COLUMN_ROLES)[number] | 'players' | 'deals' | 'rules' | 'bots';

/** The ways to say how a player did. */
const SCORE_ROLES = ['points', 'total', 'place', 'won'] as const;
export type ScoreRole = (typeof SCORE_ROLES)[number];

export function isScoreRole(role: ColumnRole | undefined): role is ScoreRole {
  return SCORE_ROLES.some((measure) => measure === role);
}

/** Each doubt about a column, with the roles that settle it. */
export const DOUBTS = {
  'unclear-winner-column': ['winner', 'skip'],
  'unclear-column': ['player', 'skip'],
  'unclear-tally': ['won', 'total'],
  'places-or-points': ['place', 'total'],
  'unclear-scores': ['total', 'place', 'won', 'skip'],
} as const satisfies Record<string, readonly ColumnRole[]>;
export type Doubt = keyof typeof DOUBTS;

export function isDoubt(code: string): code is Doubt {
  return Object.hasOwn(DOUBTS, code);
}

export interface RoleColumn {
  readonly place: number;
  readonly title: string;
  readonly role: ColumnRole;
  /** Unset where the heading, the values or the user leave no doubt. */
  readonly doubt?: Doubt;
  /** The doubt is too great for a guess, so nothing is read until it is settled. */
  readonly mustAsk?: boolean;
  readonly isAnswered?: boolean;
}

export interface ColumnAnswer {
  /** A heading, or a column's number from 1. */
  readonly heading: string;
  readonly role: ColumnRole;
  /** The `id` of the only table that is meant. `heading` is then always a number. */
  readonly table?: string;
}

export interface FileAnswers {
  /** Of two for one column, the later counts. */
  readonly columns?: readonly ColumnAnswer[];
  /** The only sheet to read. */
  readonly sheet?: string;
  /** For results that have none. */
  readonly year?: number;
}

/** The top of a table, for the user to look at. */
export interface TableSample {
  /** The same for all tables that have the same headings. */
  readonly id: string;
  readonly sheet: string;
  readonly columns: readonly RoleColumn[];
  readonly rows: readonly (readonly string[])[];
  readonly rowCount: number;
}
