import type { Card } from '../../../cards/card.ts';
import { pick, type Random } from '../../../cards/random.ts';
import type { Request } from '../../../engine/game.ts';
import { defaultRules } from '../../../engine/options.ts';
import { type Seat, seatAfter } from '../../../engine/seats.ts';
import { PLAIN_RANKING } from '../../../engine/trick.ts';
import { type Code, suitIn } from '../../../search/codes.ts';
import type { Dice } from '../../../search/dice.ts';
import type { Clues, ExpertGame, TrainingDeal } from '../../../search/expert/game.ts';
import type { Playout } from '../../../search/expert/playout.ts';
import { Trail } from '../../../search/expert/trail.ts';
import { dealAround, encodeAll } from '../../../search/known.ts';
import { ClubPlayer } from '../bot/club-player.ts';
import { certaintiesOf } from '../bot/knowledge.ts';
import { soundCards } from '../bot/manners.ts';
import { heartsForm } from '../bot/position.ts';
import { worstCard } from '../bot/shed.ts';
import { type HeartsTypes, SEATS } from '../rules/deal.ts';
import { HEARTS_OPTIONS } from '../rules/options.ts';
import { giverTo, PASS_DIRECTIONS, receiverOf } from '../rules/pass.ts';
import { waryGoalOf } from './goal.ts';
import { HeartsPlayout } from './playout.ts';

function deal(random: Random, changedPercent: number): TrainingDeal {
  const isChanged = (): boolean => random.below(100) < changedPercent;
  const form = heartsForm({
    ...defaultRules(HEARTS_OPTIONS),
    queenBreaksHearts: isChanged(),
    pointsOnFirstTrick: isChanged(),
    jackOfDiamonds: isChanged(),
  });
  const playout = new HeartsPlayout(form, pick(PASS_DIRECTIONS, random));
  const { position } = playout;
  const player = new ClubPlayer(form);
  dealAround(position, 0, [], random);
  playout.begin(0);
  const byThumb = ({ position: now, swapping }: Playout): Code =>
    swapping ? worstCard(now, form, now.turn) : now.choiceOf(player);
  return { playout, byThumb };
}

function evidenceOf(request: Request<HeartsTypes>): Clues {
  const { seat, pass, passed, received, rules } = request;
  const playout = new HeartsPlayout(heartsForm(rules), pass);
  const trail = new Trail();
  const { known, holders, odds } = certaintiesOf(request, playout.form, (_, position, card) => {
    trail.note(position, card);
    playout.notice(position, card);
  });
  playout.position.copyFrom(known);
  const remember = (giver: Seat, cards: readonly Card[] | null): void => {
    for (const card of encodeAll(cards ?? [], PLAIN_RANKING)) {
      playout.memory.giveUp(giver, card);
      playout.receive(receiverOf(giver, pass), suitIn(card));
    }
  };
  remember(seat, passed);
  remember(giverTo(seat, pass), received);
  return { playout, trail, holders, odds };
}

function dealtAround({ seat, pass, hand, rules }: Request<HeartsTypes>, dice: Dice): HeartsPlayout {
  const playout = new HeartsPlayout(heartsForm(rules), pass);
  dealAround(playout.position, seat, encodeAll(hand, PLAIN_RANKING), dice);
  playout.begin(seatAfter(seat, 1, SEATS));
  return playout;
}

export const heartsExpert: ExpertGame<HeartsTypes> = {
  sign: -1,
  hasMoon: true,
  spread: 10,
  deals: 3_700_000,
  deal,
  fetchWeights: () => import('./weights.json'),
  effort: {
    play: 120_000,
    swap: 110_000,
    guesses: true,
    solves: true,
    thumbPercent: 28,
  },
  ranking: () => PLAIN_RANKING,
  goalOf: waryGoalOf,
  thumbPlayer: ({ rules }) => new ClubPlayer(heartsForm(rules)),
  evidenceOf,
  soundCards: (request, known) => soundCards(request, known, heartsForm(request.rules)),
  dealtAround,
};
