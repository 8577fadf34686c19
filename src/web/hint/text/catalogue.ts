export interface HintText {
  play(card: string): string;
  readonly pass: string;
  exchange(count: number): string;
  readonly keepAll: string;
  /** Stands before the first few cards and their points. */
  readonly expected: string;
  readonly compare: string;
  readonly comparison: string;
  readonly columns: {
    readonly choice: string;
    readonly points: string;
    readonly othersPoints: string;
  };
  readonly noCards: string;
  readonly best: string;
  readonly asGood: string;
  readonly method: string;
  readonly fewestWins: string;
  readonly mostWins: string;
}
