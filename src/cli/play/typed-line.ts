import { type Card, RANKS, type Rank, rankOf, SUITS, type Suit } from '../../cards/card.ts';
import type { Turn } from '../../engine/game.ts';
import type { Language } from '../../words/language.ts';
import { SUIT_SYMBOLS, WORDS } from '../../words/words.ts';

interface Vocabulary {
  readonly ranks: ReadonlyMap<string, Rank>;
  readonly suits: ReadonlyMap<string, Suit>;
}

const MORE_RANK_NAMES: Record<Rank, string> = {
  '2': 'two to',
  '3': 'three tre',
  '4': 'four fire',
  '5': 'five fem',
  '6': 'six seks',
  '7': 'seven syv sju',
  '8': 'eight otte åtte',
  '9': 'nine ni',
  T: 'ten ti',
  J: 'knave bonde knaegt kn',
  Q: 'dronning',
  K: 'kong',
  A: 'esset',
};

const MORE_SUIT_NAMES: Record<Suit, string> = {
  C: '♧ club kl klor kloer klover kloever',
  D: '♢ diamond ru',
  H: '♡ heart hjerte hj',
  S: '♤ spade sp',
};

function byName<Value>(
  values: readonly Value[],
  namesOf: (value: Value) => string[],
): Map<string, Value> {
  return new Map(
    values.flatMap((value) => namesOf(value).map((name) => [name.toLowerCase(), value])),
  );
}

const ALL_WORDS = Object.values(WORDS);

/** Card codes, symbols, and the words of every language. No two cards are written alike in it. */
const COMMON: Vocabulary = {
  ranks: byName(RANKS, (rank) => [
    rank,
    ...ALL_WORDS.map(({ ranks }) => ranks[rank]),
    ...MORE_RANK_NAMES[rank].split(' '),
  ]),
  suits: byName(SUITS, (suit) => [
    suit,
    SUIT_SYMBOLS[suit],
    ...ALL_WORDS.map(({ suits }) => suits[suit]),
    ...MORE_SUIT_NAMES[suit].split(' '),
  ]),
};

/** With the Nordic initials too. Now `kd` is both the king of diamonds and klør dame. */
const NORDIC: Vocabulary = {
  ranks: new Map([...COMMON.ranks, ['e', 'A'], ['d', 'Q'], ['b', 'J']]),
  suits: new Map([...COMMON.suits, ['k', 'C'], ['r', 'D']]),
};

const COMMAND_NAMES = {
  help: 'help hjælp hjaelp hjelp ?',
  undo: 'undo u fortryd angre',
  score: 'score scores regnskab point poeng poengtavle',
  quit: 'quit exit stop stopp afslut avslutt',
};

export type TypedCommand = keyof typeof COMMAND_NAMES;

const COMMANDS: ReadonlyMap<string, TypedCommand> = byName(
  Object.keys(COMMAND_NAMES) as TypedCommand[],
  (command) => COMMAND_NAMES[command].split(' '),
);

const FILLERS = ['of', 'the', 'and', 'og'];
const NO_CARDS = ['none', 'ingen', '0', '-'];

/** What a typed line means. */
export type TypedLine =
  | { readonly kind: 'command'; readonly command: TypedCommand }
  | { readonly kind: 'cards'; readonly cards: readonly Card[] }
  | { readonly kind: 'unknown'; readonly text: string }
  | { readonly kind: 'ambiguous'; readonly text: string; readonly cards: readonly Card[] };

export interface Prompted {
  readonly language: Language;
  readonly hand: readonly Card[];
  readonly turn: Turn;
}

type Halves = readonly [string, string];

const LONGEST_WORD = 20;

function wordsOf(line: string): string[] {
  // A phone's keyboard puts a variation selector after each suit symbol.
  const plain = line
    .normalize('NFC')
    .toLowerCase()
    .replace(/\p{Variation_Selector}/gu, '');
  return plain.split(/[\s,;.]+/).filter((word) => word !== '' && !FILLERS.includes(word));
}

/** Every way to cut a word such as `10h` or `spardame` in two. */
function halvesOf(word: string): Halves[] {
  if (word.length > LONGEST_WORD) return [];
  return Array.from(word, (_, cut) => [word.slice(0, cut), word.slice(cut)]);
}

function cardsIn({ ranks, suits }: Vocabulary, cuts: readonly Halves[]): Card[] {
  const eitherOrder = cuts.flatMap((halves): Halves[] => [halves, [halves[1], halves[0]]]);
  const found = eitherOrder.flatMap(([rankName, suitName]): Card[] => {
    const rank = ranks.get(rankName);
    const suit = suits.get(suitName);
    return rank && suit ? [`${rank}${suit}`] : [];
  });
  return [...new Set(found)];
}

/** Where the letters clash, English goes by its own, and the others by the cards in the hand. */
function meanings(cuts: readonly Halves[], { language, hand }: Prompted): Card[] {
  const common = cardsIn(COMMON, cuts);
  if (language === 'en' && common.length > 0) return common;
  const all = cardsIn(NORDIC, cuts);
  const held = all.filter((card) => hand.includes(card));
  return held.length > 0 ? held : all.slice(0, 1);
}

/** The playable cards that a rank alone fits. A lone `q` may well mean quit, so it fits none. */
function playableOfRank(word: string, { turn }: Prompted): Card[] {
  if (turn.ask !== 'play' || word === 'q') return [];
  return turn.legal.filter((card) => rankOf(card) === NORDIC.ranks.get(word));
}

function readCards(words: readonly string[], situation: Prompted): TypedLine {
  const cards: Card[] = [];
  for (let index = 0; index < words.length; ) {
    const [word = '', next = ''] = words.slice(index, index + 2);
    const asTwo = meanings([[word, next]], situation);
    const text = asTwo.length > 0 ? `${word} ${next}` : word;
    const found = asTwo.length > 0 ? asTwo : meanings(halvesOf(word), situation);
    if (found.length === 0) return { kind: 'unknown', text };
    if (found.length > 1) return { kind: 'ambiguous', text, cards: found };
    cards.push(...found);
    index += asTwo.length > 0 ? 2 : 1;
  }
  return { kind: 'cards', cards };
}

export function readTypedLine(line: string, situation: Prompted): TypedLine {
  const words = wordsOf(line);
  const whole = words.join(' ');
  const command = COMMANDS.get(whole);
  if (command) return { kind: 'command', command };
  if (line.trim() === '' || NO_CARDS.includes(whole)) return { kind: 'cards', cards: [] };
  if (words.length === 0) return { kind: 'unknown', text: line.trim() };

  const ofRank = playableOfRank(whole, situation);
  if (ofRank.length > 1) return { kind: 'ambiguous', text: whole, cards: ofRank };
  return ofRank.length === 1 ? { kind: 'cards', cards: ofRank } : readCards(words, situation);
}
