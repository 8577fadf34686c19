import type { RulesText } from '../sections.ts';

export const nb: RulesText = {
  title: (game) => `Regler for ${game}`,
  chosenLabel: 'I Stikk:',
  chosenNote: '«I Stikk» står der de gamle reglene ikke sier noe, så vi har valgt selv.',
  lesson: 'Spill én gang med veiledning. Det tar fem minutter.',
  houseRulesIntro: 'De kan endres før et parti. Standarden er:',
  inForce: 'I dette partiet',
  yes: 'ja',
  no: 'nei',
  hearts: {
    aim: {
      title: 'Målet',
      paragraphs: ['Dere er fire, med 13 kort hver. Det gjelder å unngå poeng.'],
      captions: ['Hver hjerter du tar, koster 1 poeng. Spar dame koster 13.'],
    },
    pass: {
      title: 'Byttingen',
      paragraphs: [
        'Først sender hver spiller bort tre kort: til venstre i første spill, så til høyre og så tvers ' +
          'over. I fjerde spill byttes det ikke, og deretter begynner det på nytt.',
        'Du ser ikke de nye kortene før du har gitt fra deg dine egne.',
      ],
      chosen: 'kortene går én vei rundt, så når du gir til venstre, får du fra høyre.',
    },
    tricks: {
      title: 'Stikkene',
      paragraphs: [
        'Den som har kløver 2, spiller den ut. Hver legger ett kort, med klokka, og må følge ' +
          'farge om mulig. Det høyeste kortet i fargen som ble spilt ut, tar stikket, og ' +
          'vinneren spiller ut igjen. Esset er høyest, og det er ingen trumf.',
        'I første stikk kan ingen legge hjerter eller spar dame.',
      ],
      captions: ['Kløver ble spilt ut, så kongen vinner. Esset har feil farge.'],
      chosen: 'har du ikke annet, kan du legge dem også i første stikk.',
    },
    hearts: {
      title: 'Å bryte hjerter',
      paragraphs: [
        'Du kan ikke spille ut hjerter før det har falt en, med mindre du bare har hjerter. ' +
          'Spar dame bryter ikke hjerter, og kan spilles ut fra andre stikk.',
      ],
      chosen: 'et utspill fra en hånd med bare hjerter bryter dem også.',
    },
    moon: {
      title: 'Å skyte månen',
      paragraphs: [
        'Tar du alle 13 hjerter og spar dame, får du 0, og de andre får 26 hver. ' +
          'Mangler du bare ett kort, betaler du for alle.',
      ],
    },
    end: {
      title: 'Hvem vinner',
      paragraphs: ['Når noen har 100 eller mer etter et spill, vinner den med færrest poeng.'],
      chosen: 'har flere like få poeng, deler de seieren.',
    },
  },
  sproyte: {
    aim: {
      title: 'Målet',
      paragraphs: [
        'Dere er tre, med 12 kort hver. Fire stikk er gjennomsnittet. I noen spill får du poeng ' +
          'for å ta flere, i andre for å ta færre.',
      ],
    },
    cut: {
      title: 'Det tas av',
      paragraphs: [
        'Spilleren til venstre for giveren tar av og viser et kort. Det avgjør spillet.',
      ],
      captions: [
        '2 til 5 er nullo: unngå stikk. Ingen trumf.',
        '6 til 10 er trumf: ta stikk, med én farge som trumf.',
        'Knekt til ess er grand: ta stikk. Ingen trumf.',
      ],
      chosen: 'fargen på kortet som vises, er trumf, og kortet stokkes inn igjen.',
    },
    exchange: {
      title: 'Byttingen',
      paragraphs: [
        'De siste 16 kortene er bunken. Spilleren til venstre for giveren bytter først. Det er ' +
          'lov å beholde alle kortene. De andre ser hvor mange du bytter, men ikke hvilke.',
        'Den første kan bytte opptil 8. Den andre kan bytte 5, pluss dem den første lot ligge ' +
          'av de 8. Giveren kan ta resten. Ingen kan bytte flere enn 12.',
      ],
      chosen: 'du kaster kortene før du ser de nye.',
    },
    tricks: {
      title: 'Stikkene',
      paragraphs: [
        'Spilleren til venstre for giveren spiller fritt ut. Du må følge farge hvis du kan. ' +
          'Høyeste trumf tar stikket, ellers det høyeste kortet i fargen som ble spilt ut. ' +
          'Esset er høyest. Vinneren spiller ut til neste stikk.',
      ],
      captions: ['Når hjerter er trumf, slår treeren kløver ess.'],
      chosen: 'du har aldri plikt til å trumfe eller stikke over.',
    },
    points: {
      title: 'Poeng',
      paragraphs: [
        'I nullo får du ett poeng for hvert stikk under fire: 1 stikk gir 3 poeng.',
        'I trumf og grand får du ett poeng for hvert stikk over fire: 9 stikk gir 5.',
      ],
      chosen: 'feil side av fire gir 0, ikke minus.',
    },
    end: {
      title: 'Hvem vinner',
      paragraphs: [
        'Dere gir etter tur mot venstre, og en spillrunde er over når alle tre har gitt. ' +
          'Den med flest poeng vinner.',
      ],
      chosen:
        'det trekkes lodd om hvem som gir først, antall spillrunder avtales på forhånd, ' +
        'og har flere like mange poeng, deler de seieren.',
    },
  },
};
