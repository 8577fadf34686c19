import type { CoachWords } from '../../common/coach.ts';

export const en = {
  swap: (cards: string) => `pass ${cards}`,
  chances: {
    'pays-queen': ['you', 'get the 13 points for the queen of spades'],
    'takes-jack': ['you', 'win the jack of diamonds'],
    'shoots-moon': ['you', 'shoot the moon'],
    'suffers-moon': ['someone else', 'shoots the moon'],
    // Only in reviews of version 1.
    'takes-queen': ['you', 'get the queen of spades'],
  },
  amounts: {
    'pays-hearts': [
      (count: string) => `you get ${count} points for hearts on average`,
      (count: string) => `you get ${count}`,
    ],
    // Only in reviews of version 1.
    hearts: [
      (count: string) => `you take ${count} hearts on average`,
      (count: string) => `you take ${count}`,
    ],
  },
  ideas: {
    'stay-under': {
      name: 'Stay under',
      about:
        'A trick can cost you twice: the points that fall in it, and the lead that comes with it. ' +
        'When either is likely to hurt, play a card that someone else must beat. ' +
        'On lead, choose a card with few left below it.',
    },
    'duck-high': {
      name: 'Duck high',
      about:
        'When several of your cards lose the trick, play the highest of them. ' +
        'It does the same job now, and the low one will still lose a trick later, when the high ' +
        'one might have won it.',
    },
    'free-trick': {
      name: 'Shed on a free trick',
      about:
        'A high card will win a trick sooner or later, so let it win one without points. ' +
        'That is safest when you play last, and early on, while everyone can still follow suit.',
    },
    'shed-high': {
      name: 'Throw the danger',
      about:
        'When you pass, or cannot follow suit, you may get rid of any card. ' +
        'Choose the one that is likeliest to win a trick later. ' +
        'That is a high card with no low ones beside it, and not always a heart.',
    },
    'make-void': {
      name: 'Make a void',
      about:
        'Once a suit is gone from your hand, each trick in it lets you throw a dangerous card. ' +
        'So pass, lead or throw from your shortest suit, while the others still have cards in it.',
    },
    'keep-exit': {
      name: 'Keep an exit',
      about:
        'A low card is your way out: it loses a trick, and hands the lead to someone else. ' +
        'Spend them all early, and you may be left to win every trick at the end, when the ' +
        'points fall.',
    },
    'drop-queen': {
      name: 'Drop the queen',
      about:
        'The queen of spades costs as much as all the hearts together. ' +
        'Play her when someone else must take the trick, as the chance may not come again. ' +
        'While another holds her, the ace and king of spades are nearly as dangerous.',
    },
    'guard-queen': {
      name: 'Guard the queen',
      about:
        'The others will lead spades to force the queen out, and each low spade lets you survive ' +
        'one such trick. ' +
        'So keep them, and do not lead spades yourself. ' +
        'They guard the ace and king in the same way.',
    },
    'flush-queen': {
      name: 'Flush the queen',
      about:
        'A spade below the queen can never win her. ' +
        'Lead it, and whoever holds her must spend a guard. ' +
        'In the end she falls on a spade trick, and cannot be thrown on one of yours.',
    },
    'keep-stopper': {
      name: 'Keep a stopper',
      about:
        'A moon fails if anyone else takes a single heart. ' +
        'Until two players have points, keep a high card that can win such a trick, best of all ' +
        'a high heart with a low one beside it.',
    },
    'stop-moon': {
      name: 'Stop the moon',
      about:
        'When one player has all the points and keeps winning tricks, act at once. ' +
        'Take a heart yourself, or give one to a third player. ' +
        'A few points are cheap beside a moon.',
    },
    'go-for-moon': {
      name: 'Go for the moon',
      about:
        'High cards and a long suit are a burden, unless you take everything. ' +
        'Get rid of your losers before any points have fallen, keep your high hearts, and let ' +
        'nobody else take a point.',
    },
    'hit-leader': {
      name: 'Hit the leader',
      about:
        'Only the lowest total wins, so it matters who gets your points. ' +
        'Save them for your closest rival. ' +
        'And while you are behind, do not push another player over the limit, as that ends the ' +
        'match.',
    },
    'win-jack': {
      name: 'Win the jack',
      about:
        'Under the house rule, the jack of diamonds takes ten points off. ' +
        'Keep the diamonds that can catch it, or hold the jack back until nothing can beat it.',
    },
  },
  sayings: {
    'try-moon':
      'Try for the moon: nobody else has taken a point, and you have a chance of them all.',
    'long-shot':
      'Keep a try for the moon open: it is a long shot, but worth a lot when it comes off.',
    'pass-for-moon': 'Pass with the moon in mind: this hand has a chance of taking every point.',
    'take-a-point': 'Go over and take the points here, or someone else may shoot the moon.',
    'one-has-all': 'One player has every point so far, so play to let someone else get one.',
    'feed-no-moon': 'Hold back your points for now, or you may help someone to the moon.',
    'keep-stopper': 'Keep a high card that can take a trick, in case someone goes for the moon.',
    'keep-high-heart': 'Keep a high heart, so that you can stop a moon.',
    'win-jack': 'Play for the jack of diamonds, which takes ten points off.',
    'drop-queen': 'Someone else takes this trick, so now is the time to be rid of your worst card.',
    'let-queen-go': 'Part with your worst card now, while someone may have to go over it.',
    'drop-top-spade':
      'The queen of spades is still out, so be rid of a spade that could catch her.',
    'pass-queen': 'The queen of spades is safer in someone else’s hand than in this one.',
    'pass-top-spades': 'Pass on a spade that is high enough to catch the queen.',
    'own-queen': 'Hold the queen back: played here, she can bring her 13 points home to you.',
    'queen-in-trick': 'The queen and her 13 points lie in this trick, so stay low.',
    'queen-to-come':
      'Do not risk this trick: the queen of spades is still out, and may fall on it.',
    'guard-queen': 'Keep your low spades: without them, your queen is soon forced out.',
    'guard-top-spade': 'Keep your low spades, so that a high one is not forced onto the queen.',
    'keep-low-spades': 'Keep your low spades: they are your shield against the queen.',
    'keep-queen': 'With so many spades the queen is well guarded, so pass something else.',
    'flush-queen': 'Drive the queen out: a spade below her can never win her.',
    'stay-under': 'Play low: this trick is likely to cost points.',
    'leave-the-lead': 'Play low, and leave the next lead to someone else.',
    'lead-low': 'Lead a card that someone is likely to go over, and hand on the lead.',
    'duck-high': 'Duck with a higher card, and save the low one for later.',
    'free-trick':
      'There are no points in this trick so far, so it is a cheap time to spend a higher card.',
    'lead-high-early': 'Lead a higher card now: it would cost you more to be left with it.',
    'take-with-highest':
      'Spend a higher card now, and keep the low one to lose a trick with later.',
    'keep-exit': (suit: string) =>
      `Do not spend a low card in ${suit} yet: you will want it to lose a trick with later.`,
    'make-void': (suit: string) =>
      `Run out of ${suit}, so that you can throw dangerous cards when they are led.`,
    'pass-for-void': (suit: string) =>
      `Get short of ${suit}, so that you can soon throw dangerous cards on them.`,
    'throw-high':
      'You cannot follow suit, so throw a card that could win you a costly trick later.',
    'pass-high': 'Pass high cards, which would otherwise win tricks with points in them.',
    'hit-leader': 'The rival with the lowest total is winning this trick, so load it with points.',
    'save-for-leader':
      'Hold back your costliest card, until you can give it to the rival with the lowest total.',
    'keep-match-going': 'You are not in the lead, so do not let this deal end the match.',
  },
} satisfies CoachWords;

export type HeartsMeasure = keyof typeof en.chances | keyof typeof en.amounts;
export type HeartsIdea = keyof typeof en.ideas;
export type HeartsSaying = keyof typeof en.sayings;
