// The moments and ideas that the lessons of all games share.
import { ofSuit, type Suit, suitOf } from '../../../cards/card.ts';
import type { Seat } from '../../../engine/seats.ts';
import { type Play, suitLed } from '../../../engine/trick.ts';
import type { Translated } from '../../../words/language.ts';
import { type Scene, trickOnTable, tricksOf } from '../../table/scene.ts';
import type { CueOf, Wordings } from './game.ts';

/** A seat that has none of the suit led. */
export interface Lack {
  readonly seat: Seat;
  readonly led: Suit;
}

/** The hint waits for a turn with a real choice, but no longer than this. */
const TRICKS_BEFORE_HINT = 4;

/** For an idea that mentions nothing on the table. */
export function when(isTrue: boolean): object | null {
  return isTrue ? {} : null;
}

export function isJustDealt({ snapshot, phase }: Scene): boolean {
  return phase === 'live' && snapshot.happened.type === 'deal';
}

export function isToPlay({ snapshot, phase }: Scene): boolean {
  return phase === 'live' && snapshot.turn?.ask === 'play';
}

function suitToFollow(scene: Scene): Suit | null {
  const { view, players } = scene.snapshot;
  return isToPlay(scene) ? suitLed(view.plays, players.length) : null;
}

/** The learner is to play, and has none of the suit led. */
export function ownLack(scene: Scene): Lack | null {
  const { seat, hand } = scene.snapshot.view;
  const led = suitToFollow(scene);
  return led && ofSuit(hand, led).length === 0 ? { seat, led } : null;
}

/** A card in the middle does not follow suit. */
export function shownLack(scene: Scene): Lack | null {
  const [lead, ...others] = trickOnTable(scene).plays;
  if (!lead) return null;
  const led = suitOf(lead.card);
  const play = others.find(({ card }) => suitOf(card) !== led);
  return play ? { seat: play.seat, led } : null;
}

/** The winning play of the trick that rests in the middle. */
export function restingWinner(scene: Scene): Play | null {
  const { plays, winner } = trickOnTable(scene);
  return (scene.phase === 'resting' && plays.find(({ seat }) => seat === winner)) || null;
}

export const FOLLOW: CueOf<CommonIdeas> = {
  name: 'follow',
  isTask: true,
  factsOf(scene) {
    const led = suitToFollow(scene);
    return led && !ownLack(scene) ? { led } : null;
  },
};

export const TRICK: CueOf<CommonIdeas> = {
  name: 'trick',
  factsOf: (scene) => (shownLack(scene) ? null : restingWinner(scene)),
};

export const HINT: CueOf<CommonIdeas> = {
  name: 'hint',
  isTask: true,
  target: 'hint',
  factsOf(scene) {
    const hasChoice = (scene.snapshot.turn?.legal.length ?? 0) > 1;
    const isOverdue = tricksOf(scene.snapshot).length >= TRICKS_BEFORE_HINT;
    return when(isToPlay(scene) && (hasChoice || isOverdue));
  },
};

export type CommonIdeas = { follow: { readonly led: Suit }; trick: Play; hint: object };

export const COMMON_IDEAS: Translated<Wordings<CommonIdeas>> = {
  en: {
    follow: {
      title: 'Follow suit',
      body: ({ led }, { words }) =>
        `The first card sets the suit: ${words.suits[led]}. You must play that suit as long as ` +
        'you have it. Choose one of the bright cards.',
    },
    trick: {
      title: 'The highest card wins',
      body: ({ seat, card }, { text, words, who }) =>
        `${text.table.takesTrick(who(seat))} The ${words.card(card)} is highest in the suit led. ` +
        'Aces rank highest, and the winner leads next.',
    },
    hint: {
      title: 'In doubt?',
      body: () =>
        'On your turn, “Hint” gives the best card and the reason. Try it, or play one of the ' +
        'bright cards.',
    },
  },
  da: {
    follow: {
      title: 'Bekend kulør',
      body: ({ led }, { words }) =>
        `Det første kort bestemmer kuløren: ${words.suits[led]}. Den skal du spille, så længe ` +
        'du har den. Vælg et af de lyse kort.',
    },
    trick: {
      title: 'Højeste kort vinder',
      body: ({ seat, card }, { words, who }) =>
        `${who(seat) ?? 'Du'} tager stikket med ${words.card(card)}, det højeste kort i den ` +
        'udspillede kulør. Es er højest, og vinderen spiller ud.',
    },
    hint: {
      title: 'I tvivl?',
      body: () =>
        'Når det er din tur, viser »Tip« det bedste kort og hvorfor. Prøv det, eller spil et af ' +
        'de lyse kort.',
    },
  },
  nb: {
    follow: {
      title: 'Følg farge',
      body: ({ led }, { words }) =>
        `Det første kortet bestemmer fargen: ${words.suits[led]}. Den må du følge så lenge ` +
        'du kan. Velg et av de lyse kortene.',
    },
    trick: {
      title: 'Høyeste kort vinner',
      body: ({ seat, card }, { words, who }) =>
        `${who(seat) ?? 'Du'} tar stikket med ${words.card(card)}, det høyeste kortet i fargen ` +
        'som ble spilt ut. Ess er høyest, og vinneren spiller ut.',
    },
    hint: {
      title: 'I tvil?',
      body: () =>
        'Når det er din tur, viser «Tips» det beste kortet og hvorfor. Prøv det, eller spill et ' +
        'av de lyse kortene.',
    },
  },
};
