import type { Seat } from '../../engine/seats.ts';
import { allowanceOf } from '../../games/sproyte/rules/exchange.ts';
import { modeOf, rankingOf, trumpOf } from '../../games/sproyte/rules/mode.ts';
import { tricksWon } from '../../games/sproyte/rules/scoring.ts';
import {
  HAND_SIZE,
  SEATS,
  type SproyteTypes,
  type SproyteView,
} from '../../games/sproyte/rules/types.ts';
import type { Commentary } from './commentary.ts';
import type { Voice } from './voice.ts';

function dealBegun(voice: Voice, { rules, dealer, cut }: SproyteView): string[] {
  const mode = modeOf(cut);
  const trump = trumpOf(cut);
  const aim = voice.say.aims[mode](trump ? voice.suit(trump) : '');
  return [
    voice.say.dealtAndCut(voice.name(dealer), voice.card(cut)),
    `${voice.styled('bold', voice.words.modes[mode])}: ${aim}`,
    ...(rankingOf(rules, cut).aceLow ? [voice.say.aceIsLow] : []),
  ];
}

function swapped(voice: Voice, view: SproyteView, seat: Seat): string[] {
  if (seat === view.seat && view.drawn?.length) return [voice.say.drew(voice.cardList(view.drawn))];
  return [voice.say.exchanged(voice.name(seat), view.exchanged[seat] ?? 0)];
}

function standing(voice: Voice, { rules, cut, plays }: SproyteView): string[] {
  const trump = trumpOf(cut);
  const mode = `${voice.words.modes[modeOf(cut)]}${trump ? `: ${voice.suit(trump)}` : ''}`;
  const tricks = voice.bySeat(voice.say.labels.tricks, tricksWon(plays, rankingOf(rules, cut)));
  return [`${tricks}  (${mode})`];
}

export const sproyteCommentary: Commentary<SproyteTypes> = {
  tricks: HAND_SIZE,
  goal: ({ say }, { rounds }) => say.sproyteGoal(rounds * SEATS),
  dealBegun,
  askSwap: ({ say }, { seat, dealer, exchanged }) =>
    say.askExchange(allowanceOf(seat, dealer, exchanged).limit),
  swapped,
  trickTaken: (voice, _view, { winner }) => [`${voice.say.tookTrick(voice.name(winner))}.`],
  standing,
  dealEnded: (voice, { tricks }) => [voice.bySeat(voice.say.labels.tricks, tricks)],
};
