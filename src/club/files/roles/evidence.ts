import type { GameId } from '../../../games/list.ts';
import type { Row } from '../common/draft.ts';
import type { RoleColumn } from '../common/roles.ts';
import type { Column, HeadingKind } from '../lists/headings.ts';
import { filledCells } from './numbers.ts';

export type RoleGuess = Omit<RoleColumn, 'title' | 'isAnswered'>;

/** The headings and the rows of one list, from which its roles are guessed. */
export class ColumnEvidence {
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
  readonly game: GameId;
  #cells = new Map<number, readonly string[]>();

  constructor(columns: readonly Column[], rows: readonly Row[], game: GameId) {
    this.columns = columns;
    this.rows = rows;
    this.game = game;
  }

  about(columns: readonly Column[]): ColumnEvidence {
    const evidence = new ColumnEvidence(columns, this.rows, this.game);
    evidence.#cells = this.#cells;
    return evidence;
  }

  readonly withKind = (...kinds: readonly HeadingKind[]): Column[] =>
    this.columns.filter(({ role }) => role !== null && kinds.includes(role));

  /** Those that are not blank. */
  readonly cellsOf = ({ place }: Column): readonly string[] => {
    const cells = this.#cells.get(place) ?? filledCells(this.rows, place);
    this.#cells.set(place, cells);
    return cells;
  };
}
