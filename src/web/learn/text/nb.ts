import type { LearnText } from './catalogue.ts';

export const nb: LearnText = {
  subtitle: 'Prøvespill',
  skip: 'Hopp over',
  next: 'Neste',
  ideas: {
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

    penalties: {
      title: 'Færrest poeng vinner',
      body: () =>
        'Dere legger ett kort hver, og vinneren tar alle fire. Det kalles et stikk. Hver hjerter ' +
        'du får, koster 1 poeng, spar dame 13.',
    },
    pass: {
      title: 'Send bort tre kort',
      body: ({ to }, { nameOf }) =>
        `Velg tre til ${nameOf(to)}; selv får du tre fra høyre. Høye spar og hjerter er fine ` +
        'å bli kvitt, for de tar lett de dyre stikkene.',
    },
    firstTrick: {
      title: 'Første stikk',
      body: ({ seat }, { who }) =>
        `${who(seat) ?? 'Du'} har spilt kløver 2, som alltid begynner. Hjerter og spar dame kan ` +
        'ikke legges i dette stikket, så et høyt kort er trygt.',
    },
    discard: {
      title: 'Kan ikke følge farge',
      body: ({ seat, led }, { words, who }) =>
        `${who(seat) ?? 'Du'} har ingen ${words.suits[led]} og velger derfor fritt. Kortet kan ` +
        'ikke ta stikket, så her kan man kaste noe farlig.',
    },
    heartsClosed: {
      title: 'Hjerter er ikke brutt',
      body: ({ seat }, { who }) =>
        `${who(seat) ?? 'Du'} skal spille ut, men ikke hjerter, for ingen har falt ennå. ` +
        'Et lavt kort tar sjelden stikket.',
    },
    heartsOpened: {
      title: 'Hjerter er brutt',
      body: ({ seat }, { who }) =>
        `${who(seat) ?? 'Du'} har lagt den første hjerteren. Nå kan alle spille ut hjerter. ` +
        'Før kunne man bare det om man ikke hadde annet.',
    },
    queen: {
      title: 'Spar dame',
      body: ({ seat }, { who }) =>
        `${who(seat) ?? 'Du'} får damen. Hun teller 13, like mye som alle hjerterne. ` +
        'Til hun har falt, er spar ess og konge farlige kort.',
    },
    moon: {
      title: 'Å skyte månen',
      body: ({ seat }, { who }) =>
        'Tar du alle hjerterne og damen, får du 0 og de andre 26 hver. ' +
        (seat === null
          ? 'Det skjer ikke i dette spillet, for to spillere har fått poeng.'
          : `${who(seat) ?? 'Du'} har tatt alle poengene så langt!`),
    },

    evenShare: {
      title: 'Flest poeng vinner',
      body: () =>
        'Dere legger ett kort hver, og vinneren tar alle tre. Det kalles et stikk. Det er tolv i ' +
        'alt, og akkurat fire gir 0 poeng.',
    },
    cut: {
      title: 'Kortet som vises',
      body: ({ card }, { words }) =>
        `Før hvert spill tas det av, og ett kort vises: her ${words.card(card)}. ` +
        'Det avgjør om du skal ta stikk eller unngå dem.',
    },
    modes: {
      title: 'Tre slags spill',
      body: () =>
        '2 til 5 er nullo: unngå stikk.\n6 til 10 er trumf: ta stikk.\n' +
        'Knekt til ess er grand: ta stikk, uten trumf.',
    },
    trumps: {
      title: 'Dette spillet har trumf',
      body: ({ card, trump }, { words }) =>
        `Kortet er ${words.card(card)}, så ${words.suits[trump]} er trumf og slår alle andre ` +
        'farger. Prøv å ta flere enn fire stikk.',
    },
    stock: {
      title: 'Bunken',
      body: () =>
        'Dere bytter kort med bunken etter tur: den første opptil 8, den neste 5, giveren 3. ' +
        'Bytter én færre, kan den neste bytte flere.',
    },
    exchange: {
      title: 'Du skal bytte',
      body: ({ before, leftOver, limit }, { nameOf }) =>
        `${nameOf(before)} lot ${leftOver} ligge, så du kan bytte opptil ${limit}. Behold trumf ` +
        'og høye kort, og velg dem du vil bli kvitt.',
    },
    mayTrump: {
      title: 'Kan ikke følge farge',
      body: ({ seat, led }, { words, who }) =>
        `${who(seat) ?? 'Du'} har ingen ${words.suits[led]} og velger derfor fritt. Da kan man ` +
        'bare vinne stikket med en trumf, men man trenger ikke å trumfe.',
    },
    trumpWins: {
      title: 'Høyeste trumf vinner',
      body: ({ seat, card }, { words, who }) =>
        `${who(seat) ?? 'Du'} vinner med ${words.card(card)}, den høyeste trumfen i stikket. ` +
        'Trumf kan spilles ut, eller legges når man ikke kan følge farge.',
    },
    mark: {
      title: 'Streken ved fire',
      body: ({ seat }, { who }) =>
        `${who(seat) ?? 'Du'} har fire stikk. Hvert stikk over streken gir 1 poeng. ` +
        'I nullo er det hvert stikk under fire som gir 1.',
    },
  },
  done: (game) => `Nå kan du spille ${game}`,
  inShort: (game) => `${game} kort fortalt`,
  summary: {
    hearts: [
      'En hjerter koster 1, spar dame 13. Tar du alle 26 poengene, får du 0 og de andre 26.',
      'Send bort tre kort: til venstre, til høyre, tvers over og så et spill uten bytting.',
      'Kløver 2 begynner. Følg farge, og spill ikke ut hjerter før de er brutt.',
      'Når noen har nådd 100, vinner den med færrest poeng.',
    ],
    sproyte: [
      'Kortet som vises, avgjør: 2 til 5 nullo, 6 til 10 trumf, knekt til ess grand.',
      'Bytt opptil 8, 5 og 3 kort, pluss det som er til overs. Følg farge.',
      'Hvert stikk over fire gir ett poeng; i nullo hvert stikk under fire.',
      'Flest poeng etter ni spill vinner.',
    ],
  },
  opponents: (level) => `Motstandernes nivå er «${level}». Du kan endre det under «Tilpass».`,
};
