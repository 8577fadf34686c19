import { at } from '../../cards/at.ts';
import { type Card, ofSuit, rankOf, type Suit, suitOf } from '../../cards/card.ts';
import { allSeats, type Seat, seatAfter } from '../../engine/seats.ts';
import { WORDS } from '../../words/all.ts';
import type { Language } from '../../words/language.ts';
import { SUIT_SYMBOLS, type Words } from '../../words/words.ts';
import { PHRASES } from './phrases/all.ts';
import type { Phrases, Place } from './phrases/phrases.ts';

/** Black and red by turns, as people hold their cards. */
const SUIT_ORDER: readonly Suit[] = ['C', 'D', 'S', 'H'];
const STYLES = { bold: 1, faint: 2, red: 91, yellow: 33 };
const RING_OF_THREE: readonly Place[] = ['south', 'west', 'east'];
const RING_OF_FOUR: readonly Place[] = ['south', 'west', 'north', 'east'];
const LABEL_WIDTH = 12;

export interface Audience {
  readonly language: Language;
  readonly colour: boolean;
  readonly seats: number;
  /** Null when bots play alone. */
  readonly person: Seat | null;
}

/** How cards, seats and sentences are put to one audience. */
export class Voice {
  readonly audience: Audience;
  readonly words: Words;
  readonly say: Phrases;

  constructor(audience: Audience) {
    this.audience = audience;
    this.words = WORDS[audience.language];
    this.say = PHRASES[audience.language];
  }

  styled(style: keyof typeof STYLES, text: string): string {
    return this.audience.colour ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text;
  }

  /** The person sits south, and the others are named for where they sit. */
  name(seat: Seat): string {
    const { person, seats } = this.audience;
    if (seat === person) return this.say.you;
    const ring = seats === RING_OF_THREE.length ? RING_OF_THREE : RING_OF_FOUR;
    return this.say.places[at(ring, seatAfter(seat, -(person ?? 0), seats))];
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
    return this.#inColourOf(suitOf(card), this.#face(card));
  }

  /** Grouped by suit. Those that are not `playable` are faint. */
  cards(cards: readonly Card[], playable: readonly Card[] = cards): string {
    const show = (card: Card): string =>
      playable.includes(card) ? this.card(card) : this.styled('faint', this.#face(card));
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

  #face(card: Card): string {
    return `${this.words.corners[rankOf(card)]}${SUIT_SYMBOLS[suitOf(card)]}`;
  }

  #inColourOf(suit: Suit, text: string): string {
    return this.styled(suit === 'H' || suit === 'D' ? 'red' : 'bold', text);
  }
}
