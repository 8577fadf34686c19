import { cards } from '../../../cards/card.ts';
import { SEATS } from '../../../games/sproyte/rules/deal.ts';
import type { SproyteRules } from '../../../games/sproyte/rules/options.ts';
import type { RulesInForce, RulesPage, SectionText } from '../../table/game-ui.ts';

type Section = 'aim' | 'cut' | 'exchange' | 'tricks' | 'points' | 'end';
type Sections = (inForce: RulesInForce<SproyteRules>) => Record<Section, SectionText>;

const en: Sections = ({ rules, dealCount }) => ({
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
        'trump takes the trick, or else the highest card of the suit led. ' +
        'The winner leads the next trick.',
      rules.aceLowInNullo
        ? 'The ace is highest, except in nullo, where it is lowest.'
        : 'The ace is highest.',
    ],
    captions: ['With hearts as trumps, the 3 beats the ace of clubs.'],
    chosen: 'you never have to trump, or to beat a card.',
  },
  points: {
    title: 'Points',
    paragraphs: [
      'In nullo you get a point for each trick fewer than four: 1 trick gives 3 points.',
      'In trumps and grand you get a point for each trick more than four: 9 tricks give 5.',
      rules.minusPoints && 'Each trick on the wrong side of four counts a point minus.',
    ],
    chosen: !rules.minusPoints && 'the wrong side of four gives 0, not minus.',
  },
  end: {
    title: 'Who wins',
    paragraphs: [
      'The deal moves to the left, and a round is over when all three have dealt.',
      `After deal ${dealCount ?? rules.rounds * SEATS}, the highest total wins.`,
      !dealCount && rules.tie === 'play-on'
        ? 'At a tie, whole rounds are played until one player alone is highest.'
        : 'Equal highest totals share the win.',
    ],
    chosen: 'the first dealer is drawn by lot, and the length is agreed beforehand.',
  },
});

const da: Sections = ({ rules, dealCount }) => ({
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
        'Vinderen spiller ud til næste stik.',
      rules.aceLowInNullo ? 'Esset er højest, men i nolo er det lavest.' : 'Esset er højest.',
    ],
    captions: ['Når hjerter er trumf, slår treeren klør es.'],
    chosen: 'du har aldrig pligt til at trumfe eller stikke over.',
  },
  points: {
    title: 'Point',
    paragraphs: [
      'I nolo får du et point for hvert stik under fire: 1 stik giver 3 point.',
      'I trumf og grand får du et point for hvert stik over fire: 9 stik giver 5.',
      rules.minusPoints && 'Hvert stik på den forkerte side af fire giver et minuspoint.',
    ],
    chosen: !rules.minusPoints && 'den forkerte side af fire giver 0 og ikke minus.',
  },
  end: {
    title: 'Hvem vinder',
    paragraphs: [
      'I giver kort på skift mod venstre, og en omgang er slut, når alle tre har givet.',
      `Efter runde ${dealCount ?? rules.rounds * SEATS} vinder den med flest point.`,
      !dealCount && rules.tie === 'play-on'
        ? 'Står det lige, spiller I hele omgange, til én alene har flest.'
        : 'Har flere lige mange point, deler de sejren.',
    ],
    chosen: 'der trækkes lod om at give først, og spillets længde aftales på forhånd.',
  },
});

const nb: Sections = ({ rules, dealCount }) => ({
  aim: {
    title: 'Målet',
    paragraphs: [
      'Dere er tre, med 12 kort hver. Fire stikk er gjennomsnittet. I noen spill får du poeng ' +
        'for å ta flere, i andre for å ta færre.',
    ],
  },
  cut: {
    title: 'Det tas av',
    paragraphs: ['Spilleren til venstre for giveren tar av og viser et kort. Det avgjør spillet.'],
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
        'Vinneren spiller ut til neste stikk.',
      rules.aceLowInNullo ? 'Esset er høyest, men i nullo er det lavest.' : 'Esset er høyest.',
    ],
    captions: ['Når hjerter er trumf, slår treeren kløver ess.'],
    chosen: 'du har aldri plikt til å trumfe eller stikke over.',
  },
  points: {
    title: 'Poeng',
    paragraphs: [
      'I nullo får du ett poeng for hvert stikk under fire: 1 stikk gir 3 poeng.',
      'I trumf og grand får du ett poeng for hvert stikk over fire: 9 stikk gir 5.',
      rules.minusPoints && 'Hvert stikk på feil side av fire gir ett minuspoeng.',
    ],
    chosen: !rules.minusPoints && 'feil side av fire gir 0, ikke minus.',
  },
  end: {
    title: 'Hvem vinner',
    paragraphs: [
      'Dere gir etter tur mot venstre, og en spillrunde er over når alle tre har gitt.',
      `Etter spill ${dealCount ?? rules.rounds * SEATS} vinner den med flest poeng.`,
      !dealCount && rules.tie === 'play-on'
        ? 'Står det likt, spiller dere hele spillrunder til én alene har flest.'
        : 'Har flere like mange poeng, deler de seieren.',
    ],
    chosen: 'det trekkes lodd om hvem som gir først, og lengden avtales på forhånd.',
  },
});

export const SPROYTE_RULES: RulesPage<SproyteRules> = {
  pictures: {
    cut: [
      { cards: cards('2S 3H 4C 5D') },
      { cards: cards('6S 7H 8C 9D TS') },
      { cards: cards('JS QH KC AD') },
    ],
    tricks: [{ cards: cards('KC AC 3H'), marked: '3H' }],
  },
  sections: (inForce, language) => ({ en, da, nb })[language](inForce),
};
