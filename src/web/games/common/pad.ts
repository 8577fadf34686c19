// What a game adds to the score pad.

import type { ReactNode } from 'react';
import type { Suit } from '../../../cards/card.ts';
import type { DealDraft } from '../../../club/pad/deal.ts';
import type { Pad } from '../../../club/pad/pad.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { DealLine, Marks } from '../../../games/common/description.ts';
import type { Language, Translated } from '../../../words/language.ts';

export interface MarkFields<Own extends Marks> {
  readonly pad: Pad;
  readonly marks: Own;
  /** The mark that kept the deal from being saved. */
  readonly wanted?: string | undefined;
  onChange(marks: Partial<Own>, rest?: Partial<DealDraft>): void;
}

export interface PadUi<Own extends Marks = Marks> {
  readonly text: Translated<{
    readonly counts: string;
    ask(name: string): string;
    wrongSum(sum: number): string;
    /** By the name of the mark. */
    readonly missing: Readonly<Record<string, string>>;
    /** How the game differs, by the number of players. */
    readonly otherTables: Readonly<Record<number, string>>;
  }>;
  /** Shown with each count in place of the label, where the counts are of one suit. */
  readonly countedSuit?: Suit;
  /** In the form for a deal: above the counts, among the keys, and below them. */
  Above?(fields: MarkFields<Own>): ReactNode;
  Key?(fields: MarkFields<Own>): ReactNode;
  Below?(fields: MarkFields<Own>): ReactNode;
  /** What the players must know before the next deal, and what they can note at once. */
  NextDeal(props: { readonly pad: Pad }): ReactNode;
  NextMarks?(fields: MarkFields<Own>): ReactNode;
  /** What sets a deal apart on the sheet. */
  dealMark(index: number, marks: Own, players: number): ReactNode;
  /** What wins, where that goes by the number of players. */
  goal?(pad: Pad, language: Language): string;
  pointsNote(line: DealLine, seat: Seat, language: Language): ReactNode;
}
