import type { RulesText } from '../sections.ts';

export const da: RulesText = {
  title: (game) => `Regler for ${game}`,
  chosenLabel: 'I Stikk:',
  chosenNote: '»I Stikk« står, hvor de gamle regler ikke siger noget, så vi selv har valgt.',
  lesson: 'Spil én runde med vejledning. Det tager fem minutter.',
  houseRulesIntro: 'De kan ændres før et spil. Standarden er:',
  inForce: 'I dette spil',
  yes: 'ja',
  no: 'nej',
  hearts: {
    aim: {
      title: 'Målet',
      paragraphs: ['I er fire, med 13 kort hver. Det gælder om at undgå point.'],
      captions: ['Hver hjerter, du tager hjem, koster 1 point. Spar dame koster 13.'],
    },
    pass: {
      title: 'Byttet',
      paragraphs: [
        'Først giver hver spiller tre kort væk: til venstre i første runde, så til højre og så overfor. ' +
          'I fjerde runde byttes der ikke, og derefter begynder det forfra.',
        'Du ser først dine nye kort, når du selv har givet dine fra dig.',
      ],
      chosen: 'kortene går én vej rundt, så når du giver til venstre, får du fra højre.',
    },
    tricks: {
      title: 'Stikkene',
      paragraphs: [
        'Den, der har klør 2, spiller den ud. Hver lægger ét kort med uret rundt og skal ' +
          'bekende kulør, hvis det er muligt. Det højeste kort i den udspillede kulør tager ' +
          'stikket, og vinderen spiller ud igen. Esset er højest, og der er ingen trumf.',
        'I første stik må ingen lægge en hjerter eller spar dame.',
      ],
      captions: ['Der er spillet klør ud, så kongen vinder. Esset har den forkerte kulør.'],
      chosen: 'har du ikke andet, må du lægge dem også i første stik.',
    },
    hearts: {
      title: 'At åbne hjerter',
      paragraphs: [
        'Du må først spille hjerter ud, når der er faldet en hjerter, eller du ikke har andet. ' +
          'Spar dame åbner ikke hjerter og må spilles ud fra andet stik.',
      ],
      chosen: 'et udspil fra en hånd med kun hjerter åbner dem også.',
    },
    moon: {
      title: 'At skyde månen',
      paragraphs: [
        'Tager du alle 13 hjerter og spar dame, får du 0, og de andre får 26 hver. ' +
          'Mangler du bare ét kort, betaler du for dem alle.',
      ],
    },
    end: {
      title: 'Hvem vinder',
      paragraphs: ['Når nogen har 100 eller mere efter en runde, vinder den med færrest point.'],
      chosen: 'har flere lige få point, deler de sejren.',
    },
  },
  sproyte: {
    aim: {
      title: 'Målet',
      paragraphs: [
        'I er tre, med 12 kort hver. Fire stik er gennemsnittet. I nogle runder får du point ' +
          'for at tage flere, i andre for at tage færre.',
      ],
    },
    cut: {
      title: 'Der tages af',
      paragraphs: [
        'Spilleren til venstre for kortgiveren tager af og vender et kort. Det afgør runden.',
      ],
      captions: [
        '2 til 5 er nolo: undgå stik. Ingen trumf.',
        '6 til 10 er trumf: tag stik, med én kulør som trumf.',
        'Knægt til es er grand: tag stik. Ingen trumf.',
      ],
      chosen: 'det vendte korts kulør er trumf, og kortet blandes ind i bunken igen.',
    },
    exchange: {
      title: 'Byttet',
      paragraphs: [
        'De sidste 16 kort er byttebunken. Spilleren til venstre for kortgiveren bytter først. ' +
          'Man må gerne beholde alle sine kort. De andre ser, hvor mange du bytter, men ikke hvilke.',
        'Den første må bytte op til 8. Den anden må bytte 5 plus dem, den første lod ligge af ' +
          'de 8. Kortgiveren må tage resten. Ingen kan bytte flere end 12.',
      ],
      chosen: 'du lægger kortene fra dig, før du ser de nye.',
    },
    tricks: {
      title: 'Stikkene',
      paragraphs: [
        'Spilleren til venstre for kortgiveren spiller frit ud. Du skal bekende kulør, hvis du ' +
          'kan. Den højeste trumf tager stikket, ellers det højeste kort i den udspillede kulør. ' +
          'Esset er højest. Vinderen spiller ud til næste stik.',
      ],
      captions: ['Når hjerter er trumf, slår treeren klør es.'],
      chosen: 'du har aldrig pligt til at trumfe eller stikke over.',
    },
    points: {
      title: 'Point',
      paragraphs: [
        'I nolo får du et point for hvert stik under fire: 1 stik giver 3 point.',
        'I trumf og grand får du et point for hvert stik over fire: 9 stik giver 5.',
      ],
      chosen: 'den forkerte side af fire giver 0 og ikke minus.',
    },
    end: {
      title: 'Hvem vinder',
      paragraphs: [
        'I giver kort på skift mod venstre, og en omgang er slut, når alle tre har givet. ' +
          'Den med flest point vinder.',
      ],
      chosen:
        'der trækkes lod om at give først, antallet af omgange aftales på forhånd, ' +
        'og har flere lige mange point, deler de sejren.',
    },
  },
};
