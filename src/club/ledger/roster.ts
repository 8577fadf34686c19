import { compareNames, nameKey } from '../../input/names.ts';
import { compareDays } from '../day.ts';
import type { FormerName, Member } from '../members.ts';
import type { Alias } from '../names.ts';
import type { MatchResult } from '../result.ts';
import { idsIn, type MemberRow, type StoredResult } from './ledger.ts';

const ID_RANGE = 10_000_000;

/**
 * An id starts from the name, not from a count. So one that a pad has kept means no other person
 * after the club is restored from an older backup.
 */
function firstIdFor(name: string): number {
  let id = 0;
  for (const letter of name) id = (id * 8191 + (letter.codePointAt(0) ?? 0)) % ID_RANGE;
  return id + 1;
}

/**
 * A working copy of a club's members. A person is a row with all that are merged into it. Of those
 * who have results no two bear one name; the name of one who has none is free.
 */
export class Roster {
  readonly #rows = new Map<number, MemberRow>();
  readonly #changed = new Set<number>();
  #peopleByName = new Map<string, number[]>();
  #resultsByPerson = new Map<number, number>();

  constructor(rows: readonly MemberRow[]) {
    for (const row of rows) this.#rows.set(row.id, row);
    this.#index();
  }

  #index(): void {
    this.#peopleByName = new Map();
    this.#resultsByPerson = new Map();
    for (const row of this.#rows.values()) {
      if (row.into === null) this.#indexName(row);
      this.#addResults(row.id, row.uses);
    }
  }

  #indexName({ id, name }: MemberRow): void {
    const key = nameKey(name);
    this.#peopleByName.set(key, [id, ...(this.#peopleByName.get(key) ?? [])]);
  }

  #addResults(id: number, count: number): void {
    this.#resultsByPerson.set(this.person(id).id, this.resultsOf(id) + count);
  }

  #bearers(name: string): MemberRow[] {
    return (this.#peopleByName.get(nameKey(name)) ?? []).map((id) => this.row(id));
  }

  rows(): MemberRow[] {
    return [...this.#rows.values()];
  }

  changedRows(): MemberRow[] {
    return [...this.#changed].map((id) => this.row(id));
  }

  has(id: number): boolean {
    return this.#rows.has(id);
  }

  row(id: number): MemberRow {
    const row = this.#rows.get(id);
    if (!row) throw new Error(`The club has no member ${id}`);
    return row;
  }

  /** The row, and then each that it is merged into. */
  chain(id: number): MemberRow[] {
    const row = this.row(id);
    return row.into === null ? [row] : [row, ...this.chain(row.into)];
  }

  person(id: number): MemberRow {
    const row = this.row(id);
    return row.into === null ? row : this.person(row.into);
  }

  resultsOf(id: number): number {
    return this.#resultsByPerson.get(this.person(id).id) ?? 0;
  }

  /** The person with results who bears the name. */
  bearer(name: string, besides?: number): MemberRow | undefined {
    return this.#bearers(name).find(({ id }) => id !== besides && this.resultsOf(id) > 0);
  }

  enrol(name: string, firstId = firstIdFor(name)): number {
    let id = firstId;
    while (this.has(id)) id++;
    const row = { id, name, into: null, former: [], uses: 0, revision: 0, basis: 0 };
    this.#rows.set(id, row);
    this.#changed.add(id);
    this.#indexName(row);
    return id;
  }

  /** Enrols a name that is new. The spelling of one who has left no trace binds nobody. */
  idFor(name: string): number {
    const fits = (row: MemberRow): boolean => row.name === name || row.former.length > 0;
    return (this.bearer(name) ?? this.#bearers(name).find(fits))?.id ?? this.enrol(name);
  }

  amend(id: number, change: Partial<Omit<MemberRow, 'id' | 'uses'>>): void {
    this.#rows.set(id, { ...this.row(id), ...change });
    this.#changed.add(id);
    if ('name' in change || 'into' in change) this.#index();
  }

  /** Notes that a result has come (1) or gone (-1). */
  count(result: StoredResult | null | undefined, step: 1 | -1): void {
    for (const id of result ? idsIn(result) : []) {
      const row = this.row(id);
      this.#rows.set(id, { ...row, uses: row.uses + step });
      this.#changed.add(id);
      this.#addResults(id, step);
    }
  }

  named(result: StoredResult, nameOf = (id: number): string => this.person(id).name): MatchResult {
    const { players } = result;
    const named = { ...result, winners: result.winners.map(nameOf) };
    return (players ? { ...named, players: players.map(nameOf) } : named) as MatchResult;
  }

  /** Every former name, led straight to its person's present one. */
  aliases(): Required<Alias>[] {
    const aliases = new Map<string, Required<Alias>>();
    for (const { id, former } of this.rows().sort((a, b) => a.id - b.id)) {
      const to = this.person(id).name;
      for (const { name: from, until: since } of former) {
        if (nameKey(from) === nameKey(to)) continue;
        aliases.set(`${since} ${nameKey(from)}`, { from, to, since });
      }
    }
    return [...aliases.values()].sort(
      (a, b) => compareNames(nameKey(a.from), nameKey(b.from)) || compareDays(a.since, b.since),
    );
  }

  /** The people who have results, by name. */
  members(): Member[] {
    const formers = new Map<number, FormerName[]>();
    for (const { id, former } of this.#rows.values()) {
      const person = this.person(id);
      const others = former.filter(({ name }) => nameKey(name) !== nameKey(person.name));
      formers.set(person.id, [...(formers.get(person.id) ?? []), ...others]);
    }
    return [...formers]
      .filter(([id]) => this.resultsOf(id) > 0)
      .map(([id, former]) => ({ id, name: this.row(id).name, former }))
      .sort((a, b) => compareNames(a.name, b.name));
  }
}
