// Version 1 counted each thing by its place in a list. These are those lists, and they never change.

import { PACK, without } from '../cards/card.ts';
import type { DigitReader } from '../engine/digits.ts';
import type { Setup } from '../engine/game.ts';
import { parseRules } from '../engine/options.ts';
import { unwrap } from '../engine/refusal.ts';
import { allSeats } from '../engine/seats.ts';
import { GAMES } from '../games/list.ts';
import { type GameWithRules, playStory } from '../replay/story.ts';
import { type Challenge, type DealLink, readPlayer } from './content.ts';

const GAMES_1 = ['hearts', 'sproyte'] as const;
const LEVELS_1 = ['easy', 'medium', 'hard', 'expert'] as const;
const TIES = ['share', 'play-on'];
const NAME_LENGTHS = 41;
const DEAL_COUNTS = 200;
const POINTS_BOUND = 40;

interface GameInVersion1 {
  readonly seats: number;
  rules(digits: DigitReader): object;
  setup(digits: DigitReader): Setup;
}

const READERS: Record<(typeof GAMES_1)[number], GameInVersion1> = {
  hearts: {
    seats: 4,
    rules: (digits) => ({
      target: digits.below(1000) + 1,
      queenBreaksHearts: digits.flag(),
      pointsOnFirstTrick: digits.flag(),
      jackOfDiamonds: digits.flag(),
      moon: digits.oneOf(['add', 'subtract']),
      tie: digits.oneOf(TIES),
    }),
    setup: (digits) => ({
      pass: digits.oneOf(['left', 'right', 'across', 'none']),
      hands: digits.piles([13, 13, 13, 13]),
    }),
  },
  sproyte: {
    seats: 3,
    rules: (digits) => ({
      rounds: digits.below(20) + 1,
      minusPoints: digits.flag(),
      aceLowInNullo: digits.flag(),
      tie: digits.oneOf(TIES),
    }),
    setup(digits) {
      const dealer = digits.below(3);
      const cut = digits.oneOf(PACK);
      const hands = digits.piles([12, 12, 12]);
      return { dealer, cut, hands, stock: digits.drawn(without(PACK, hands.flat()), 16) };
    },
  },
};

/** A rule that has come since takes its default. */
function readHead(digits: DigitReader): [GameWithRules, GameInVersion1] {
  const game = digits.oneOf(GAMES_1);
  const rules = unwrap(parseRules(GAMES[game].options, READERS[game].rules(digits), 'refuse'));
  return [{ game, rules }, READERS[game]];
}

export function readDealVersion1(digits: DigitReader): DealLink {
  const [head, own] = readHead(digits);
  const story = playStory({ ...head, setup: own.setup(digits) }, ({ ask, legal }) => {
    if (ask === 'play') return { card: digits.oneOf(legal) };
    return { cards: digits.drawn(legal, digits.below(legal.length + 1)) };
  });
  const seats = allSeats(own.seats);
  const viewpoint = {
    seat: digits.oneOf(seats),
    allOpen: digits.flag(),
    done: digits.below(story.actions.length + 1),
  };
  const reader = digits.oneOf([null, ...seats]);
  const level = digits.oneOf([null, 'random', ...LEVELS_1] as const);
  const names = seats.map(() => readPlayer(digits, digits.below(NAME_LENGTHS)));
  return { story, viewpoint, names, reader, level };
}

export function readChallengeVersion1(digits: DigitReader): Challenge {
  const [head, own] = readHead(digits);
  const level = digits.oneOf(LEVELS_1);
  const setups = Array.from({ length: digits.below(DEAL_COUNTS) + 1 }, () => own.setup(digits));
  const points = setups.map(() => digits.below(2 * POINTS_BOUND) - POINTS_BOUND);
  const assisted = digits.flag();
  const name = readPlayer(digits, digits.below(NAME_LENGTHS));
  return { ...head, level, setups, sender: { points, assisted, name } };
}
