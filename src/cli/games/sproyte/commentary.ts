import type { Seat } from '../../../engine/seats.ts';
import { SPROYTE_WORDS } from '../../../games/sproyte/description.ts';
import { SEATS, type SproyteTypes, type SproyteView } from '../../../games/sproyte/rules/deal.ts';
import { allowanceOf } from '../../../games/sproyte/rules/exchange.ts';
import { modeOf, rankingOf, trumpOf } from '../../../games/sproyte/rules/mode.ts';
import { tricksWon } from '../../../games/sproyte/rules/scoring.ts';
import { countOf, type Translated } from '../../../words/language.ts';
import type { Commentary, TerminalVoice } from '../../play/voice.ts';

const en = {
  goal: (deals: number) => `Most points after ${deals} deals wins.`,
  dealtAndCut: (dealer: string, card: string) => `${dealer} dealt, and the cut was ${card}.`,
  aims: {
    nullo: () => 'a point for each trick fewer than four.',
    trumf: (trumps: string) => `${trumps}. A point for each trick more than four.`,
    grand: () => 'no trumps. A point for each trick more than four.',
  },
  aceIsLow: 'The ace is the lowest card.',
  exchanged: (name: string, count: number) =>
    `${name} exchanged ${count === 0 ? 'no cards' : countOf(count, 'card')}.`,
  drew: (cards: string) => `You drew ${cards}.`,
  askExchange: (limit: number) => `Exchange up to ${countOf(limit, 'card')} (Enter for none)`,
  tooManyDiscards: (limit: number) => `You may exchange at most ${countOf(limit, 'card')}.`,
  label: 'Tricks',
};

const OWN: Translated<typeof en> = {
  en,
  da: {
    goal: (deals) => `Flest point efter ${deals} runder vinder.`,
    dealtAndCut: (dealer, card) => `${dealer} gav kort, og der blev taget af på ${card}.`,
    aims: {
      nullo: () => 'et point for hvert stik under fire.',
      trumf: (trumps) => `${trumps}. Et point for hvert stik over fire.`,
      grand: () => 'ingen trumf. Et point for hvert stik over fire.',
    },
    aceIsLow: 'Esset er det laveste kort.',
    exchanged: (name, count) => `${name} byttede ${count === 0 ? 'ingen' : count} kort.`,
    drew: (cards) => `Du trak ${cards}.`,
    askExchange: (limit) => `Byt op til ${limit} kort (Enter for ingen)`,
    tooManyDiscards: (limit) => `Du må højst bytte ${limit} kort.`,
    label: 'Stik',
  },
  nb: {
    goal: (deals) => `Flest poeng etter ${deals} spill vinner.`,
    dealtAndCut: (dealer, card) => `${dealer} ga kort, og det ble tatt av på ${card}.`,
    aims: {
      nullo: () => 'ett poeng for hvert stikk under fire.',
      trumf: (trumps) => `${trumps}. Ett poeng for hvert stikk over fire.`,
      grand: () => 'ingen trumf. Ett poeng for hvert stikk over fire.',
    },
    aceIsLow: 'Esset er det laveste kortet.',
    exchanged: (name, count) => `${name} byttet ${count === 0 ? 'ingen' : count} kort.`,
    drew: (cards) => `Du trakk ${cards}.`,
    askExchange: (limit) => `Bytt opptil ${limit} kort (Enter for ingen)`,
    tooManyDiscards: (limit) => `Du kan bytte høyst ${limit} kort.`,
    label: 'Stikk',
  },
};

function limitOf({ seat, dealer, exchanged }: SproyteView): number {
  return allowanceOf(seat, dealer, exchanged).limit;
}

function dealBegun(voice: TerminalVoice, { rules, dealer, cut }: SproyteView): string[] {
  const mode = modeOf(cut);
  const trump = trumpOf(cut);
  const aim = voice.own(OWN).aims[mode](trump ? voice.suit(trump) : '');
  return [
    voice.own(OWN).dealtAndCut(voice.name(dealer), voice.card(cut)),
    `${voice.styled('bold', voice.own(SPROYTE_WORDS).modes[mode])}: ${aim}`,
    ...(rankingOf(rules, cut).aceLow ? [voice.own(OWN).aceIsLow] : []),
  ];
}

function swapped(voice: TerminalVoice, view: SproyteView, seat: Seat): string[] {
  if (seat === view.seat && view.drawn?.length)
    return [voice.own(OWN).drew(voice.cardList(view.drawn))];
  return [voice.own(OWN).exchanged(voice.name(seat), view.exchanged[seat] ?? 0)];
}

function standing(voice: TerminalVoice, { rules, cut, plays }: SproyteView): string[] {
  const trump = trumpOf(cut);
  const mode = `${voice.own(SPROYTE_WORDS).modes[modeOf(cut)]}${trump ? `: ${voice.suit(trump)}` : ''}`;
  const tricks = voice.bySeat(voice.own(OWN).label, tricksWon(plays, rankingOf(rules, cut)));
  return [`${tricks}  (${mode})`];
}

export const sproyteCommentary: Commentary<SproyteTypes> = {
  goal: (voice, { rounds }) => voice.own(OWN).goal(rounds * SEATS),
  dealBegun,
  swap: {
    ask: (voice, view) => voice.own(OWN).askExchange(limitOf(view)),
    objection: (voice, view, named) =>
      named <= limitOf(view) ? null : voice.own(OWN).tooManyDiscards(limitOf(view)),
    done: swapped,
  },
  trickTaken: (voice, _view, { winner }) => [`${voice.say.tookTrick(voice.name(winner))}.`],
  standing,
  dealEnded: (voice, { tricks }) => [voice.bySeat(voice.own(OWN).label, tricks)],
};
