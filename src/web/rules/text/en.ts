import type { RulesText } from '../sections.ts';

export const en: RulesText = {
  title: (game) => `The rules of ${game}`,
  chosenLabel: 'In Stikk:',
  chosenNote: '“In Stikk” marks a point that tradition leaves open, and what we have chosen.',
  lesson: 'Play one deal with a guide. It takes five minutes.',
  houseRulesIntro: 'These can be changed before a match. The standard is:',
  inForce: 'In this match',
  yes: 'yes',
  no: 'no',
  hearts: {
    aim: {
      title: 'The aim',
      paragraphs: [
        'There are four players, with 13 cards each. Points are bad: take as few as you can.',
      ],
      captions: ['Every heart that you take costs 1 point. The queen of spades costs 13.'],
    },
    pass: {
      title: 'The pass',
      paragraphs: [
        'First everyone gives three cards away: to the left in the first deal, then to the ' +
          'right, then across. The fourth deal has no pass, and then it starts over.',
        'You see your new cards only after you have passed.',
      ],
      chosen: 'cards go one way round, so when you pass to the left you receive from the right.',
    },
    tricks: {
      title: 'The tricks',
      paragraphs: [
        'Whoever has the 2 of clubs leads it. Going clockwise, each plays one card, and must ' +
          'follow suit if able. The highest card of the suit led takes the trick and leads ' +
          'the next. The ace is highest, and there are no trumps.',
        'In the first trick nobody may play a heart or the queen of spades.',
      ],
      captions: ['Clubs were led, so the king wins. The ace is of the wrong suit.'],
      chosen: 'if you hold nothing else, you may play them even in the first trick.',
    },
    hearts: {
      title: 'Breaking hearts',
      paragraphs: [
        'You may not lead a heart until one has been played, unless hearts are all you have. ' +
          'The queen of spades does not break hearts, and may be led from the second trick on.',
      ],
      chosen: 'a lead from a hand of only hearts breaks them too.',
    },
    moon: {
      title: 'Shooting the moon',
      paragraphs: [
        'Take all 13 hearts and the queen of spades, and you get 0 while the others get 26 ' +
          'each. Miss a single one, and you pay for them all.',
      ],
    },
    end: {
      title: 'Who wins',
      paragraphs: ['When someone has 100 or more after a deal, the lowest total wins.'],
      chosen: 'equal lowest totals share the win.',
    },
  },
  sproyte: {
    aim: {
      title: 'The aim',
      paragraphs: [
        'There are three players, with 12 cards each. Four tricks is your fair share. In some deals you ' +
          'score for taking more than that, in others for taking fewer.',
      ],
    },
    cut: {
      title: 'The cut',
      paragraphs: ['The player left of the dealer cuts and shows a card. It decides the deal.'],
      captions: [
        '2 to 5 is nullo: avoid tricks. No trumps.',
        '6 to 10 is trumps: win tricks, with one suit as trumps.',
        'Jack to ace is grand: win tricks. No trumps.',
      ],
      chosen: 'the suit of the cut card is trumps, and the card is shuffled back into the pack.',
    },
    exchange: {
      title: 'The exchange',
      paragraphs: [
        'The 16 cards left over are the stock. Starting left of the dealer, each may exchange ' +
          'cards with it, or keep all. Others see how many you exchange, but not which.',
        'The first may exchange up to 8. The second may exchange 5, plus what the first left of ' +
          'the 8. The dealer may take the rest. Nobody can exchange more than 12.',
      ],
      chosen: 'you discard before you see the new cards.',
    },
    tricks: {
      title: 'The tricks',
      paragraphs: [
        'The player left of the dealer leads any card. You must follow suit if able. The highest ' +
          'trump takes the trick, or else the highest card of the suit led. The ace is highest. ' +
          'The winner leads the next trick.',
      ],
      captions: ['With hearts as trumps, the 3 beats the ace of clubs.'],
      chosen: 'you never have to trump, or to beat a card.',
    },
    points: {
      title: 'Points',
      paragraphs: [
        'In nullo you get a point for each trick fewer than four: 1 trick gives 3 points.',
        'In trumps and grand you get a point for each trick more than four: 9 tricks give 5.',
      ],
      chosen: 'the wrong side of four gives 0, not minus.',
    },
    end: {
      title: 'Who wins',
      paragraphs: [
        'The deal moves to the left, and a round is over when all three have dealt. ' +
          'The highest total wins.',
      ],
      chosen:
        'the first dealer is drawn by lot, the number of rounds is agreed beforehand, ' +
        'and equal highest totals share the win.',
    },
  },
};
