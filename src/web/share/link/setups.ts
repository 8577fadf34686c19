// A shuffle as digits.
import { at } from '../../../cards/at.ts';
import { type Card, PACK, sortCards, without } from '../../../cards/card.ts';
import type { Setup } from '../../../engine/game.ts';
import { PASS_DIRECTIONS } from '../../../games/hearts/rules/pass.ts';
import * as hearts from '../../../games/hearts/rules/types.ts';
import type { GameId, TypesOf } from '../../../games/list.ts';
import * as sproyte from '../../../games/sproyte/rules/types.ts';
import type { DigitReader, DigitWriter } from './digits.ts';

interface SetupDigits<DealSetup> {
  write(digits: DigitWriter, setup: DealSetup): void;
  read(digits: DigitReader): DealSetup;
}

/** Hands out the pack in order, each card to the pile that `choose` picks of those with room. */
function fillPiles(
  sizes: readonly number[],
  choose: (open: number[], card: Card) => number,
): Card[][] {
  const piles = sizes.map((): Card[] => []);
  for (const card of PACK) {
    const open = [...sizes.keys()].filter((pile) => at(piles, pile).length < at(sizes, pile));
    at(piles, choose(open, card)).push(card);
  }
  return piles;
}

function writePiles(digits: DigitWriter, piles: readonly (readonly Card[])[]): void {
  const sizes = piles.map((pile) => pile.length);
  fillPiles(sizes, (open, card) => {
    const holder = piles.findIndex((pile) => pile.includes(card));
    digits.oneOf(open, holder);
    return holder;
  });
}

function readPiles(digits: DigitReader, sizes: readonly number[]): Card[][] {
  return fillPiles(sizes, (open) => digits.oneOf(open));
}

/** Some of the cards in `pool`, in their order. */
export function writeDrawn(
  digits: DigitWriter,
  pool: readonly Card[],
  drawn: readonly Card[],
): void {
  for (const [place, card] of drawn.entries()) {
    digits.oneOf(without(pool, drawn.slice(0, place)), card);
  }
}

export function readDrawn(digits: DigitReader, pool: readonly Card[], count: number): Card[] {
  const drawn: Card[] = [];
  while (drawn.length < count) drawn.push(digits.oneOf(without(pool, drawn)));
  return drawn;
}

const SETUP_DIGITS: { readonly [Id in GameId]: SetupDigits<TypesOf[Id]['setup']> } = {
  hearts: {
    write(digits, { pass, hands }) {
      digits.oneOf(PASS_DIRECTIONS, pass);
      writePiles(digits, hands);
    },
    read(digits) {
      const pass = digits.oneOf(PASS_DIRECTIONS);
      return { pass, hands: readPiles(digits, Array(hearts.SEATS).fill(hearts.HAND_SIZE)) };
    },
  },
  sproyte: {
    write(digits, { dealer, cut, hands, stock }) {
      digits.below(sproyte.SEATS, dealer);
      digits.oneOf(PACK, cut);
      writePiles(digits, [...hands, stock]);
      writeDrawn(digits, sortCards(stock), stock);
    },
    read(digits) {
      const dealer = digits.below(sproyte.SEATS);
      const cut = digits.oneOf(PACK);
      const handSizes = Array(sproyte.SEATS).fill(sproyte.HAND_SIZE);
      const piles = readPiles(digits, [...handSizes, sproyte.STOCK_SIZE]);
      const stock = readDrawn(digits, at(piles, -1), sproyte.STOCK_SIZE);
      return { dealer, cut, hands: piles.slice(0, -1), stock };
    },
  },
};

export function setupDigits(game: GameId): SetupDigits<Setup> {
  return SETUP_DIGITS[game];
}
