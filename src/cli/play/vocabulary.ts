import { RANKS, type Rank, SUITS, type Suit } from '../../cards/card.ts';
import { WORDS } from '../../words/all.ts';
import { SUIT_SYMBOLS } from '../../words/words.ts';

export interface Vocabulary {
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
export const COMMON: Vocabulary = {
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
export const NORDIC: Vocabulary = {
  ranks: new Map([...COMMON.ranks, ['e', 'A'], ['d', 'Q'], ['b', 'J']]),
  suits: new Map([...COMMON.suits, ['k', 'C'], ['r', 'D']]),
};

const COMMAND_NAMES = {
  help: 'help hjælp hjaelp hjelp ?',
  undo: 'undo u fortryd angre',
  score: 'score scores regnskab point poeng poengtavle',
  quit: 'quit exit stop stopp afslut avslutt',
};

export type Command = keyof typeof COMMAND_NAMES;

export const COMMANDS: ReadonlyMap<string, Command> = byName(
  Object.keys(COMMAND_NAMES) as Command[],
  (command) => COMMAND_NAMES[command].split(' '),
);

export const FILLERS = ['of', 'the', 'and', 'og'];
export const NO_CARDS = ['none', 'ingen', '0', '-'];
