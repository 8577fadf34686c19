import { at } from '../../cards/at.ts';
import { type Card, ofSuit, type Suit, suitOf } from '../../cards/card.ts';
import type { GameTypes } from '../../engine/game.ts';
import { allSeats, type Seat, seatAfter } from '../../engine/seats.ts';
import type { Trick } from '../../engine/trick.ts';
import type { Language, Translated } from '../../words/language.ts';
import { SUIT_SYMBOLS, shortName, WORDS, type Words } from '../../words/words.ts';
import { type Compass, type Phrases, TERMINAL_PHRASES } from './phrases.ts';

/** Black and red by turns, as people hold their cards. */
const SUIT_ORDER: readonly Suit[] = ['C', 'D', 'S', 'H'];
const STYLES = { bold: 1, faint: 2, red: 91, yellow: 33 };
/** By the number of seats. */
const RINGS: Record<number, readonly Compass[]> = {
  2: ['south', 'north'],
  3: ['south', 'west', 'east'],
  4: ['south', 'west', 'north', 'east'],
};
const LABEL_WIDTH = 12;

export interface Audience {
  readonly language: Language;
  readonly colour: boolean;
  readonly seats: number;
  /** Null when bots play alone. */
  readonly person: Seat | null;
}

/** How cards, seats and sentences are put to one audience. */
export class TerminalVoice {
  readonly audience: Audience;
  readonly words: Words;
  readonly say: Phrases;

  constructor(audience: Audience) {
    this.audience = audience;
    this.words = WORDS[audience.language];
    this.say = TERMINAL_PHRASES[audience.language];
  }

  /** The audience's version of a game's own words. */
  own<Text>(versions: Translated<Text>): Text {
    return versions[this.audience.language];
  }

  styled(style: keyof typeof STYLES, text: string): string {
    return this.audience.colour ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text;
  }

  /** The person sits south, and the others are named for where they sit. */
  name(seat: Seat): string {
    const { person, seats } = this.audience;
    if (seat === person) return this.say.you;

    return this.say.places[at(RINGS[seats] ?? [], seatAfter(seat, -(person ?? 0), seats))];
  }

  /** Round the table, starting with the person. */
  seatsInOrder(): Seat[] {
    const { person, seats } = this.audience;
    return allSeats(seats).map((steps) => seatAfter(person ?? 0, steps, seats));
  }

  suit(suit: Suit): string {
    return this.#inColourOf(suit, `${this.words.suits[suit]} ${SUIT_SYMBOLS[suit]}`);
  }

  card(card: Card): string {
    return this.#inColourOf(suitOf(card), shortName(card, this.words));
  }

  /** Grouped by suit. Those that are not `playable` are faint. */
  cards(cards: readonly Card[], playable: readonly Card[] = cards): string {
    const show = (card: Card): string =>
      playable.includes(card) ? this.card(card) : this.styled('faint', shortName(card, this.words));
    const groups = SUIT_ORDER.map((suit) => ofSuit(cards, suit).map(show).join(' '));
    return groups.filter((group) => group !== '').join('   ');
  }

  cardList(cards: readonly Card[]): string {
    return this.words.list(cards.map((card) => this.card(card)));
  }

  row(label: string, content: string): string {
    return `  ${label.padEnd(LABEL_WIDTH)}${content}`;
  }

  /** A row with a number for each seat. */
  bySeat(label: string, values: readonly number[]): string {
    const each = this.seatsInOrder().map((seat) => `${this.name(seat)} ${values[seat]}`);
    return this.row(label, each.join(', '));
  }

  #inColourOf(suit: Suit, text: string): string {
    return this.styled(suit === 'H' || suit === 'D' ? 'red' : 'bold', text);
  }
}

/** What there is to say of one game in particular. It is only ever shown a seat's view. */
export interface Commentary<T extends GameTypes = GameTypes> {
  goal(voice: TerminalVoice, rules: T['rules']): string;
  dealBegun(voice: TerminalVoice, view: T['view']): string[];
  /** The pass or the exchange, in a game that has one. */
  readonly swap?: {
    ask(voice: TerminalVoice, view: T['view']): string;
    /** Why so many cards will not do, if they will not. */
    objection(voice: TerminalVoice, view: T['view'], named: number): string | null;
    done(voice: TerminalVoice, view: T['view'], seat: Seat): string[];
  };
  trickTaken(voice: TerminalVoice, view: T['view'], trick: Trick): string[];
  /** The rows that show how the deal stands. */
  standing(voice: TerminalVoice, view: T['view']): string[];
  dealEnded(voice: TerminalVoice, outcome: T['outcome']): string[];
}
