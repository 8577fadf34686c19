import type { Trick } from '../../../engine/trick.ts';
import { HEARTS_WORDS } from '../../../games/hearts/description.ts';
import { type HeartsTypes, type HeartsView, SEATS } from '../../../games/hearts/rules/deal.ts';
import { heartsAreOpen } from '../../../games/hearts/rules/legal.ts';
import { giverTo, PASS_SIZE, receiverOf } from '../../../games/hearts/rules/pass.ts';
import { pointsTaken } from '../../../games/hearts/rules/scoring.ts';
import type { Translated } from '../../../words/language.ts';
import type { Commentary, TerminalVoice } from '../../play/voice.ts';

const en = {
  goal: (target: number) => `Fewest points wins, once someone reaches ${target}.`,
  noPass: 'No cards are passed in this deal.',
  received: (cards: string, giver: string) => `You got ${cards} from ${giver}.`,
  points: (count: number) => (count === 1 ? '1 point' : `${count} points`),
  heartsOpened: 'Hearts are broken.',
  shotMoon: (name: string) => `${name} shot the moon!`,
  askPass: (direction: string, receiver: string) => `Pass three cards ${direction} (${receiver})`,
  threeCards: (named: number) => `Pass exactly three cards; you named ${named}.`,
  label: 'Points',
};

const OWN: Translated<typeof en> = {
  en,
  da: {
    goal: (target) => `Færrest point vinder, når nogen når ${target}.`,
    noPass: 'Der byttes ikke i denne runde.',
    received: (cards, giver) => `Du fik ${cards} af ${giver}.`,
    points: (count) => `${count} point`,
    heartsOpened: 'Hjerter er åbnet.',
    shotMoon: (name) => `${name} skød månen!`,
    askPass: (direction, receiver) => `Giv tre kort ${direction} (${receiver})`,
    threeCards: (named) => `Giv præcis tre kort; du skrev ${named}.`,
    label: 'Point',
  },
  nb: {
    goal: (target) => `Færrest poeng vinner, når noen når ${target}.`,
    noPass: 'Ingen bytting i dette spillet.',
    received: (cards, giver) => `Du fikk ${cards} av ${giver}.`,
    points: (count) => `${count} poeng`,
    heartsOpened: 'Hjerter er brutt.',
    shotMoon: (name) => `${name} skjøt månen!`,
    askPass: (direction, receiver) => `Send tre kort ${direction} (${receiver})`,
    threeCards: (named) => `Send nøyaktig tre kort; du skrev ${named}.`,
    label: 'Poeng',
  },
};

function trickTaken(voice: TerminalVoice, { rules, plays }: HeartsView, trick: Trick): string[] {
  const points = pointsTaken(rules, trick.plays)[trick.winner];
  const taken = voice.say.tookTrick(voice.name(trick.winner));
  const opened = heartsAreOpen(rules, plays) && !heartsAreOpen(rules, plays.slice(0, -SEATS));
  return [
    points ? `${taken}: ${voice.own(OWN).points(points)}.` : `${taken}.`,
    ...(opened ? [voice.own(OWN).heartsOpened] : []),
  ];
}

function swapped(voice: TerminalVoice, { seat, pass, received }: HeartsView): string[] {
  if (!received) return [];
  return [voice.own(OWN).received(voice.cardList(received), voice.name(giverTo(seat, pass)))];
}

function standing(voice: TerminalVoice, view: HeartsView): string[] {
  const points = pointsTaken(view.rules, view.plays);
  return points.some(Boolean) ? [voice.bySeat(voice.own(OWN).label, points)] : [];
}

export const heartsCommentary: Commentary<HeartsTypes> = {
  goal: (voice, { target }) => voice.own(OWN).goal(target),
  dealBegun: (voice, { pass }) => (pass === 'none' ? [voice.own(OWN).noPass] : []),
  swap: {
    ask: (voice, { seat, pass }) =>
      voice
        .own(OWN)
        .askPass(voice.own(HEARTS_WORDS).passes[pass], voice.name(receiverOf(seat, pass))),
    objection: (voice, _view, named) =>
      named === PASS_SIZE ? null : voice.own(OWN).threeCards(named),
    done: swapped,
  },
  trickTaken,
  standing,
  dealEnded: (voice, { moon }) =>
    moon === null ? [] : [voice.own(OWN).shotMoon(voice.name(moon))],
};
