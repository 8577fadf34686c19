import type { LearnText } from './catalogue.ts';

export const da: LearnText = {
  subtitle: 'Øverunde',
  skip: 'Spring over',
  next: 'Videre',
  ideas: {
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

    penalties: {
      title: 'Færrest point vinder',
      body: () =>
        'I lægger et kort hver, og vinderen tager alle fire. Det kaldes et stik. Hver hjerter i ' +
        'dine stik koster 1 point, spar dame 13.',
    },
    pass: {
      title: 'Giv tre kort væk',
      body: ({ to }, { nameOf }) =>
        `Vælg tre til ${nameOf(to)}; du får selv tre fra højre. Høje spar og hjerter er gode ` +
        'at slippe af med, for de tager let de dyre stik.',
    },
    firstTrick: {
      title: 'Første stik',
      body: ({ seat }, { who }) =>
        `${who(seat) ?? 'Du'} har spillet klør 2, som altid begynder. Hjerter og spar dame må ` +
        'ikke lægges i dette stik, så et højt kort er ufarligt.',
    },
    discard: {
      title: 'Kan ikke bekende',
      body: ({ seat, led }, { words, who }) =>
        `${who(seat) ?? 'Du'} har ingen ${words.suits[led]} og vælger derfor frit. Kortet kan ` +
        'ikke tage stikket, så her kan man kaste noget farligt af.',
    },
    heartsClosed: {
      title: 'Hjerter er ikke åbnet',
      body: ({ seat }, { who }) =>
        `${who(seat) ?? 'Du'} skal spille ud, men ikke med hjerter, for der er ikke faldet ` +
        'nogen endnu. Et lavt kort tager sjældent stikket.',
    },
    heartsOpened: {
      title: 'Hjerter er åbnet',
      body: ({ seat }, { who }) =>
        `${who(seat) ?? 'Du'} har lagt den første hjerter. Nu må alle spille hjerter ud. ` +
        'Før måtte man kun, hvis man ikke havde andet.',
    },
    queen: {
      title: 'Spar dame',
      body: ({ seat }, { who }) =>
        `${who(seat) ?? 'Du'} får damen. Hun tæller 13, lige så meget som alle hjerterne. ` +
        'Indtil hun falder, er spar es og konge farlige kort.',
    },
    moon: {
      title: 'At skyde månen',
      body: ({ seat }, { who }) =>
        'Tager du alle hjerter og damen, får du 0 og de andre 26 hver. ' +
        (seat === null
          ? 'Det sker ikke i denne runde, for to spillere har fået point.'
          : `${who(seat) ?? 'Du'} har taget alle point indtil nu!`),
    },

    evenShare: {
      title: 'Flest point vinder',
      body: () =>
        'I lægger et kort hver, og vinderen tager alle tre. Det kaldes et stik. Der er tolv i ' +
        'alt, og får du netop fire, giver det 0 point.',
    },
    cut: {
      title: 'Det vendte kort',
      body: ({ card }, { words }) =>
        `Før hver runde tages der af, og ét kort vendes: her ${words.card(card)}. ` +
        'Det afgør, om du skal tage stik eller undgå dem.',
    },
    modes: {
      title: 'Tre slags runder',
      body: () =>
        '2 til 5 er nolo: undgå stik.\n6 til 10 er trumf: tag stik.\n' +
        'Knægt til es er grand: tag stik, uden trumf.',
    },
    trumps: {
      title: 'Denne runde har trumf',
      body: ({ card, trump }, { words }) =>
        `Kortet er ${words.card(card)}, så ${words.suits[trump]} er trumf og slår alle andre ` +
        'kulører. Prøv at tage flere end fire stik.',
    },
    stock: {
      title: 'Byttebunken',
      body: () =>
        'I bytter kort med bunken efter tur: den første op til 8, den næste 5, kortgiveren 3. ' +
        'Bytter én færre, må den næste bytte flere.',
    },
    exchange: {
      title: 'Du skal bytte',
      body: ({ before, leftOver, limit }, { nameOf }) =>
        `${nameOf(before)} lod ${leftOver} ligge, så du må bytte op til ${limit}. Behold trumfer ` +
        'og høje kort, og vælg dem, du vil af med.',
    },
    mayTrump: {
      title: 'Kan ikke bekende',
      body: ({ seat, led }, { words, who }) =>
        `${who(seat) ?? 'Du'} har ingen ${words.suits[led]} og vælger derfor frit. Så kan man ` +
        'kun vinde stikket med en trumf, men man behøver ikke trumfe.',
    },
    trumpWins: {
      title: 'Højeste trumf vinder',
      body: ({ seat, card }, { words, who }) =>
        `${who(seat) ?? 'Du'} vinder med ${words.card(card)}, stikkets højeste trumf. ` +
        'Trumf må spilles ud, eller lægges når man ikke kan bekende.',
    },
    mark: {
      title: 'Stregen ved fire',
      body: ({ seat }, { who }) =>
        `${who(seat) ?? 'Du'} har fire stik. Hvert stik over stregen giver 1 point. ` +
        'I nolo er det hvert stik under fire, der giver 1.',
    },
  },
  done: (game) => `Nu kan du spille ${game}`,
  inShort: (game) => `${game} kort fortalt`,
  summary: {
    hearts: [
      'En hjerter koster 1, spar dame 13. Tager du alle 26 point, får du 0 og de andre 26.',
      'Giv tre kort væk: til venstre, til højre, overfor og så en runde uden bytte.',
      'Klør 2 begynder. Bekend kulør, og spil først hjerter ud, når de er åbnet.',
      'Når nogen har nået 100, vinder den med færrest point.',
    ],
    sproyte: [
      'Det vendte kort bestemmer: 2 til 5 nolo, 6 til 10 trumf, knægt til es grand.',
      'Byt op til 8, 5 og 3 kort plus det, der er tilovers. Bekend kulør.',
      'Hvert stik over fire giver et point; i nolo hvert stik under fire.',
      'Flest point efter ni runder vinder.',
    ],
  },
  opponents: (level) => `Modstandernes niveau er »${level}«. Du kan ændre det under »Tilpas«.`,
};
