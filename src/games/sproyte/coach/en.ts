import type { CoachWords } from '../../common/coach.ts';

export const en = {
  swap: (cards: string) => `exchange ${cards}`,
  chances: {
    'takes-trick': ['you', 'take this trick'],
    // These two are only in reviews of version 1.
    'is-trumped': ['someone after you', 'trumps the trick'],
    scores: ['you', 'score'],
  },
  amounts: {
    tricks: [
      (count: string) => `you end with ${count} tricks on average`,
      (count: string) => `you end with ${count}`,
    ],
    'others-points': [
      (count: string) => `the others score ${count} points between them on average`,
      (count: string) => `they score ${count}`,
    ],
  },
  ideas: {
    'what-to-keep': {
      name: 'What to keep',
      about:
        'Keep a card only if it is better than an unknown one. ' +
        'In trumf that means trumps and likely winners, and in grand high cards and a long suit. ' +
        'In nullo, keep the suits where you have low cards, and exchange the others whole.',
    },
    'cash-in-time': {
      name: 'Cash in time',
      about:
        'A high card is only a trick once it has been played. ' +
        'Later it may be trumped, or its suit may never be led again. ' +
        'When waiting gains nothing, take the trick.',
    },
    'spend-low': {
      name: 'Save your high cards',
      about:
        'Win as cheaply as you can, and lose with your lowest. ' +
        'A high card that waits can catch one of theirs, and wins the lead back when you need it.',
    },
    'keep-guard': {
      name: 'Keep a guard',
      about:
        'A lone king falls under the ace. ' +
        'With a low card beside it, you give the ace that one, and the king wins the next trick. ' +
        'A queen needs two such guards.',
    },
    'long-suit': {
      name: 'Set up a long suit',
      about:
        'Once the others have run out of a suit, even your two wins, unless it is trumped. ' +
        'So lead your long suit early, while you still have high cards elsewhere to get back in ' +
        'with.',
    },
    'draw-trumps': {
      name: 'Draw trumps',
      about:
        'Each trump that you lead can pull out two of theirs. ' +
        'When theirs are gone, your high cards and your long suit can no longer be trumped. ' +
        'It can be worth losing a trick for.',
    },
    ruff: {
      name: 'Ruff',
      about:
        'A low trump loses when trumps are led, but beats an ace when you cannot follow suit. ' +
        'So empty a short suit, and keep your trumps for when it is led.',
    },
    'stay-under': {
      name: 'Stay under in nullo',
      about:
        'Every trick counts against you, and winning one also leaves you to lead. ' +
        'Play under when it matters, and lead a card with few left below it.',
    },
    'shed-high': {
      name: 'Shed high cards in nullo',
      about:
        'A trick that you lose anyway is a chance to be rid of a dangerous card. ' +
        'Play the highest that still goes under. ' +
        'If you cannot follow suit, throw the card that would be hardest to lose with.',
    },
    'low-exit': {
      name: 'Keep a low exit in nullo',
      about:
        'Whoever has the lead and only high cards takes all the rest. ' +
        'So take the tricks that you cannot avoid early and with your highest, and keep a low ' +
        'card to get off lead with.',
    },
    'hold-others': {
      name: 'Keep the others from scoring',
      about:
        'Only tricks on the right side of four score, so it matters which of the others gets a ' +
        'trick. ' +
        'When your own score is settled, steer the tricks to where they give no points.',
    },
  },
  sayings: {
    'keep-trumps': 'Keep your trumps: even a low one can win a trick.',
    'draw-for-trumps':
      'Keep your trumps and likely winners, and exchange weak cards: you may draw more trumps.',
    'draw-for-winners':
      'Keep what can win tricks, such as high cards and a long suit, and exchange weak cards.',
    'keep-high': 'Keep your high cards: one that you draw is seldom as good.',
    'keep-length': (suit: string) =>
      `Keep your ${suit} together: the low ones back up the high, and may win in the end.`,
    'keep-shielded': (suit: string) =>
      `Keep your ${suit}: with low cards to duck with, they are safer than what you might draw.`,
    'throw-exposed':
      'Keep the suits where you can duck, and exchange cards with too few low ones under them.',
    ruff: 'You cannot follow suit, so a trump can win you this trick.',
    'lead-no-trump': 'Do not lead trumps here: yours are worth more for trumping with.',
    'top-trump': 'Draw trumps from the top, so that you keep the lead.',
    'save-trumps': 'Do not spend a trump on this trick: it is worth more for trumping a later one.',
    shorten: (suit: string) => `Run out of ${suit}, so that you can trump them.`,
    'draw-trumps': 'Draw the others’ trumps first, so that they cannot trump your winners.',
    'take-it': 'Play high enough to win this trick: saving the card gains less.',
    'cash-now': 'Take your trick while you have the lead: the chance may not come back.',
    'spend-low': 'Play a lower card here, and save the high one for a later trick.',
    'keep-winner': (suit: string) =>
      `Hold on to your high card in ${suit}: it can win a trick later.`,
    'keep-guard': (suit: string) =>
      `Leave your ${suit} alone: the lower card guards the higher one.`,
    'lead-long': (suit: string) =>
      `Work on your ${suit}: once the others run out, the rest of them can win too.`,
    'try-under': 'Play a lower card: whoever comes after you may then have to go over it.',
    'play-higher': 'Play a higher card, so that the next player cannot win the trick as cheaply.',
    'lead-from-row': (suit: string) =>
      `Lead from your row of high ${suit}: it drives out what beats them, and sets up the rest.`,
    'keep-long': (suit: string) => `Keep your length in ${suit}: the last of them can win tricks.`,
    'stay-under': 'Play low, and let someone else have this trick.',
    'lead-low': 'Lead a card that someone is likely to go over.',
    'duck-high': 'Duck with a higher card, and save the low one for later.',
    'throw-high': 'You cannot follow suit, so throw a card that could win a trick later.',
    'make-void': (suit: string) =>
      `Run out of ${suit}, so that you can throw high cards when they are led.`,
    'take-with-highest':
      'Spend a higher card now, and keep the low one to lose a trick with later.',
    'keep-exit': (suit: string) =>
      `Do not spend a low card in ${suit} yet: you will want it to lose a trick with later.`,
    'hold-others': 'Think of the others’ points too: steer the tricks to where they score least.',
  },
} satisfies CoachWords;

export type SproyteMeasure = keyof typeof en.chances | keyof typeof en.amounts;
export type SproyteIdea = keyof typeof en.ideas;
export type SproyteSaying = keyof typeof en.sayings;
