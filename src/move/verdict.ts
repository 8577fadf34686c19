// What became of each thing in a file.

/** `match` is one that could not be read, so that it is not known whether it was finished. */
export type Thing =
  | 'finished'
  | 'unfinished'
  | 'match'
  | 'pad'
  | 'result'
  | 'club'
  | 'club-text'
  | 'seat'
  | 'settings';

export type Fate =
  | 'added'
  /** It was here, and the file had more of it. */
  | 'updated'
  /** It had gone on in both places, and both are kept. */
  | 'both'
  | 'had'
  /** What was chosen here stands. */
  | 'own'
  /** It is stored, but its club is not here. */
  | 'stranded'
  /** It belongs to another server. */
  | 'elsewhere'
  /** The server had to be asked, and did not answer. */
  | 'unchecked'
  | 'not-stored'
  | 'newer'
  | 'damaged';

export interface Verdict {
  readonly thing: Thing;
  readonly fate: Fate;
  /** Of a club. */
  readonly name?: string;
}
