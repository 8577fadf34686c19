import { cards } from '../../../cards/card.ts';
import { pick, type Random } from '../../../cards/random.ts';
import type { Bots } from '../../../engine/bot.ts';
import { type Code, rankIn, suitIn } from '../../../search/codes.ts';
import { ladder } from '../../../search/ladder.ts';
import type { Position } from '../../../search/position.ts';
import { only } from '../../../search/ranks.ts';
import type { SproyteSetup, SproyteTypes, SproyteView } from '../rules/deal.ts';
import { rankingOf } from '../rules/mode.ts';
import { discardsByThumb, shareWorse } from './exchange.ts';
import {
  legalCards,
  playSproyteAtRandom,
  type SproyteForm,
  seenBy,
  sproyteForm,
  winnersAmong,
} from './position.ts';
import { clubPlayer, limitOf, searchExchange, searchPlay } from './search.ts';

/** A beginner parts only with cards that are plainly bad. */
const PLAINLY_BAD = 0.35;

function worstFirst(cards: readonly Code[], form: SproyteForm): Code[] {
  return cards.toSorted((a, b) => shareWorse(form, a) - shareWorse(form, b));
}

function beginnerDiscards(position: Position, form: SproyteForm, limit: number): Code[] {
  const worst = worstFirst(position.handOf(position.turn), form).slice(0, limit);
  return worst.filter((card) => shareWorse(form, card) < PLAINLY_BAD);
}

/** Spends its best cards at once, and counts nothing. */
function beginnerPlay(position: Position, form: SproyteForm, random: Random): Code {
  const cards = worstFirst(legalCards(position), form);
  const worst = cards[0] as Code;
  const best = cards.at(-1) as Code;
  if (position.placed === 0) return pick(cards.slice(-2), random);
  if (form.nullo) return position.mustFollow() ? best : worst;

  const winners = cards.filter(
    (card) => winnersAmong(position, suitIn(card), only(rankIn(card))) !== 0,
  );
  const takesCheaply = position.playsLast() || !position.mustFollow();
  return (takesCheaply ? winners[0] : winners.at(-1)) ?? worst;
}

function formOf({ rules, cut }: SproyteView): SproyteForm {
  return sproyteForm(rules, cut);
}

/** The learner exchanges second, and the first card drawn is of the suit that will be led. */
const LESSON_DEAL: SproyteSetup = {
  dealer: 1,
  cut: '8S',
  hands: [
    '3C 7C 2D 4D KD 3H 6H AH 5S 9S KS AS',
    '6C TC QC KC 7D TD JD QD 7H KH 6S TS',
    '4C 5C AC 8D 4H 8H 9H TH 3S 4S 7S 8S',
  ].map(cards),
  stock: cards('2S 9C 5H 2C AD 3D JH 8C QH 5D 9D JS JC QS 2H 6D'),
};

export const sproyteBots: Bots<SproyteTypes> = ladder<SproyteTypes>({
  ranking: ({ rules, cut }) => rankingOf(rules, cut),
  play: {
    easy: (request, random) => beginnerPlay(seenBy(request), formOf(request), random),
    medium: (request) => seenBy(request).choiceOf(clubPlayer(formOf(request))),
    search: searchPlay,
    hardPlayouts: 140_000,
  },
  swap: {
    easy: (request) => beginnerDiscards(seenBy(request), formOf(request), limitOf(request)),
    medium: (request) =>
      discardsByThumb(seenBy(request), formOf(request), request.seat, limitOf(request)),
    search: searchExchange,
    hardPlayouts: 45_000,
  },
  swapSize: (request, random) => random.below(limitOf(request) + 1),
  playOutAtRandom: playSproyteAtRandom,
  lessonDeal: LESSON_DEAL,
});
