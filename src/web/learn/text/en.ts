import type { Who } from '../../text/format.ts';
import type { LearnText } from './catalogue.ts';

function has(who: Who): string {
  return who === null ? 'You have' : `${who} has`;
}

export const en: LearnText = {
  subtitle: 'Lesson',
  skip: 'Skip',
  next: 'Next',
  ideas: {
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

    penalties: {
      title: 'Fewest points wins',
      body: () =>
        'You play a card each, and the winner takes all four. That is a trick. Each heart you ' +
        'take costs 1 point, the queen of spades 13.',
    },
    pass: {
      title: 'Pass three cards',
      body: ({ to }, { nameOf }) =>
        `Choose three for ${nameOf(to)}; you get three from your right. High spades and ` +
        'hearts are good to be rid of, as they tend to win costly tricks.',
    },
    firstTrick: {
      title: 'The first trick',
      body: ({ seat }, { who }) =>
        `${has(who(seat))} led the 2 of clubs, which always starts. Hearts and the queen of ` +
        'spades are barred from this trick, so a high card is safe.',
    },
    discard: {
      title: 'None of that suit',
      body: ({ seat, led }, { words, who }) =>
        `${has(who(seat))} no ${words.suits[led]}, and so may play any card. It cannot win the ` +
        'trick: a chance to be rid of a dangerous one.',
    },
    heartsClosed: {
      title: 'Hearts are not broken',
      body: ({ seat }, { who }) =>
        `${has(who(seat))} the lead, but may not lead a heart, as none has been played yet. ` +
        'A low card seldom wins the trick.',
    },
    heartsOpened: {
      title: 'Hearts are broken',
      body: ({ seat }, { who }) =>
        `${has(who(seat))} played the first heart. Now anyone may lead hearts. ` +
        'Before, only a hand with nothing else could.',
    },
    queen: {
      title: 'The queen of spades',
      body: ({ seat }, { text, who }) =>
        `${text.table.takesTrick(who(seat))} The queen in it counts 13, as much as all the ` +
        'hearts. Until she falls, the ace and king of spades are risky.',
    },
    moon: {
      title: 'Shooting the moon',
      body: ({ seat }, { who }) =>
        'Take every heart and the queen, and you get 0 while the others get 26 each. ' +
        (seat === null
          ? 'Not in this deal: two players have points.'
          : `${has(who(seat))} all the points so far!`),
    },

    evenShare: {
      title: 'Most points wins',
      body: () =>
        'You play a card each, and the winner takes all three. That is a trick. There are twelve ' +
        'in all, and taking exactly four gives 0 points.',
    },
    cut: {
      title: 'The cut',
      body: ({ card }, { words }) =>
        `Before each deal one card is cut and shown: here the ${words.card(card)}. ` +
        'It decides whether you want tricks or not.',
    },
    modes: {
      title: 'Three kinds of deal',
      body: () =>
        '2 to 5 is nullo: avoid tricks.\n6 to 10 is trumps: win tricks.\n' +
        'Jack to ace is grand: win tricks, no trumps.',
    },
    trumps: {
      title: 'This deal has trumps',
      body: ({ card, trump }, { words }) =>
        `The ${words.card(card)} makes ${words.suits[trump]} trumps: they beat every other ` +
        'suit. Try to take more than four tricks.',
    },
    stock: {
      title: 'The stock',
      body: () =>
        'In turn, each may swap cards with the stock: the first up to 8, the second 5, the ' +
        'dealer 3. If one swaps fewer, the next may swap more.',
    },
    exchange: {
      title: 'Your exchange',
      body: ({ before, leftOver, limit }, { nameOf }) =>
        `${nameOf(before)} left ${leftOver}, so you may exchange up to ${limit}. Keep trumps ` +
        'and high cards, and choose the ones you want to be rid of.',
    },
    mayTrump: {
      title: 'None of that suit',
      body: ({ seat, led }, { words, who }) =>
        `${has(who(seat))} no ${words.suits[led]}, and so may play any card. ` +
        'Only a trump can then win the trick, but there is no duty to play one.',
    },
    trumpWins: {
      title: 'The highest trump wins',
      body: ({ seat, card }, { text, words, who }) =>
        `${text.table.takesTrick(who(seat))} The ${words.card(card)} is its highest trump. ` +
        'Trumps may be led, or played when one cannot follow suit.',
    },
    mark: {
      title: 'The mark of four',
      body: ({ seat }, { who }) =>
        `${has(who(seat))} four tricks. Each trick beyond the mark gives 1 point. ` +
        'In nullo it is each trick short of four that gives 1.',
    },
  },
  done: (game) => `Now you know ${game}`,
  inShort: (game) => `${game} in short`,
  summary: {
    hearts: [
      'A heart costs 1, the queen of spades 13. Take all 26, and you get 0 and the others 26.',
      'Pass three cards: left, right, across, and then a deal with no pass.',
      'The 2 of clubs starts. Follow suit, and lead hearts only once they are broken.',
      'When someone reaches 100, fewest points wins.',
    ],
    sproyte: [
      'The cut decides: 2 to 5 nullo, 6 to 10 trumps, jack to ace grand.',
      'Exchange up to 8, 5 and 3 cards, plus what is left over. Follow suit.',
      'Each trick above four gives a point; in nullo, each below four.',
      'Most points after nine deals wins.',
    ],
  },
  opponents: (level) => `The opponents’ level is “${level}”. You can change it under “Set up”.`,
};
