import { type Card, cards } from '../../cards/card.ts';

export interface Picture {
  readonly cards: readonly Card[];
  readonly marked?: Card;
}

/** The sections of each game's rules in order, each with its pictures. */
export const SECTIONS = {
  hearts: {
    aim: [{ cards: cards('2H 9H AH QS') }],
    pass: [],
    tricks: [{ cards: cards('2C 9C KC AD'), marked: 'KC' }],
    hearts: [],
    moon: [],
    end: [],
  },
  sproyte: {
    aim: [],
    cut: [
      { cards: cards('2S 3H 4C 5D') },
      { cards: cards('6S 7H 8C 9D TS') },
      { cards: cards('JS QH KC AD') },
    ],
    exchange: [],
    tricks: [{ cards: cards('KC AC 3H'), marked: '3H' }],
    points: [],
    end: [],
  },
} as const satisfies Record<string, Record<string, readonly Picture[]>>;

export interface SectionText {
  readonly title: string;
  readonly paragraphs: readonly string[];
  /** Where tradition is silent, what Stikk has chosen. */
  readonly chosen?: string;
  readonly captions?: readonly string[];
}

type Sections = typeof SECTIONS;

/** One caption for each picture, in every language. */
type Captions<Pictures> = Pictures extends readonly []
  ? unknown
  : { readonly captions: { readonly [Index in keyof Pictures]: string } };

export type RulesText = {
  readonly [Id in keyof Sections]: {
    readonly [Name in keyof Sections[Id]]: SectionText & Captions<Sections[Id][Name]>;
  };
} & {
  readonly title: (game: string) => string;
  readonly chosenLabel: string;
  readonly chosenNote: string;
  readonly lesson: string;
  readonly houseRulesIntro: string;
  readonly inForce: string;
  readonly yes: string;
  readonly no: string;
};
