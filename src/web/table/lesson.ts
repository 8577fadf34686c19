import type { ReactNode } from 'react';

/** What a deal for practice adds to the screen. It ends in its own way, with no score sheet. */
export interface Lesson {
  /** Takes the place of the deal's number. */
  readonly subtitle: string;
  /** Takes the place of the scores. */
  readonly tool: ReactNode;
  /** The idea being read, if any. */
  readonly note: ReactNode;
  /** True while no card can be chosen, until the idea has been read. */
  readonly holdsPlay: boolean;
}
