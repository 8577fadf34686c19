import { countOf } from '../../../words/language.ts';
import { useCatalogue } from '../../ui/text/useText.ts';

const en = {
  puzzle: {
    subtitle: 'Puzzle',
    numbered: (number: number, count: number) => `Puzzle ${number} of ${count}`,
    asks: {
      play: 'What would you play?',
      pass: 'What would you pass?',
      exchange: 'What would you exchange?',
    },
    lastDeal: 'It is the last deal of the match.',
    soFar: 'The tricks so far',
    trick: (number: number) => `Trick ${number}`,
    gaveUp: 'You parted with:',
    show: 'Show me',
    wrong: 'Not quite. Try another',
    isWorse: '– there is a better choice.',
    right: 'Right!',
    isGood: '– the coach finds nothing clearly better.',
    noMistake: 'Today’s coach finds no clear mistake in the choice that was made here.',
    answer: 'The answer',
    coachs: 'The coach’s choice:',
    next: 'Next',
    done: 'Done',
    back: 'Back',
  },
  daily: {
    about:
      'Everyone gets the same cards today. Your first try counts, and is set beside the expert’s.',
    play: 'Play the deal',
    playAgain: 'Play it again',
    review: 'Review',
    yours: (points: string) => `Your points: ${points}.`,
    experts: (points: string) => `The expert’s, from your seat: ${points}.`,
    expert: 'The expert',
    expertPlays: 'The expert is playing your cards…',
    verdicts: ['The expert did better.', 'You matched the expert!', 'You beat the expert!'],
    byOthers: 'The other players’ points decide it.',
    seeExpert: 'See how the expert played',
    notCounted: 'You had seen these cards before, so this try does not count.',
    firstGave: (points: string) => `Your first result stands: ${points}.`,
  },
  own: {
    title: 'Your own puzzles',
    none: 'There are none today. When you review a match, its mistakes come back here as puzzles, from the day after you played it.',
    waiting: (count: number) =>
      `Waiting for you, from your own matches: ${countOf(count, 'puzzle')}.`,
    done: (solved: number, count: number) =>
      `That is all for today. You solved ${solved} of ${count} at the first try.`,
    start: 'Solve them',
    again: 'See them again',
  },
  ideas: {
    title: (game: string) => `Ideas in ${game}`,
    note: 'Each with a position to play',
    about: 'These are the ideas that the coach names in its hints and reviews.',
    play: 'Play the position',
  },
};

type PracticeText = typeof en;

const da: PracticeText = {
  puzzle: {
    subtitle: 'Opgave',
    numbered: (number, count) => `Opgave ${number} af ${count}`,
    asks: {
      play: 'Hvad vil du spille?',
      pass: 'Hvad vil du give væk?',
      exchange: 'Hvad vil du bytte?',
    },
    lastDeal: 'Det er spillets sidste runde.',
    soFar: 'Stikkene indtil nu',
    trick: (number) => `Stik ${number}`,
    gaveUp: 'Du skilte dig af med:',
    show: 'Vis svar',
    wrong: 'Ikke helt. Prøv igen',
    isWorse: '– der er et bedre valg.',
    right: 'Rigtigt!',
    isGood: '– træneren finder intet, der er klart bedre.',
    noMistake: 'Den nye træner finder ingen klar fejl i det valg, der blev truffet her.',
    answer: 'Svaret',
    coachs: 'Trænerens valg:',
    next: 'Næste',
    done: 'Færdig',
    back: 'Tilbage',
  },
  daily: {
    about: 'Alle får de samme kort i dag. Dit første forsøg tæller og sammenlignes med ekspertens.',
    play: 'Spil runden',
    playAgain: 'Spil den igen',
    review: 'Gennemgå',
    yours: (points) => `Dine point: ${points}.`,
    experts: (points) => `Ekspertens fra din plads: ${points}.`,
    expert: 'Eksperten',
    expertPlays: 'Eksperten spiller dine kort…',
    verdicts: ['Eksperten klarede sig bedre.', 'Du stod lige med eksperten!', 'Du slog eksperten!'],
    byOthers: 'Det er de andre spilleres point, der afgør det.',
    seeExpert: 'Se, hvordan eksperten spillede',
    notCounted: 'Du havde set kortene før, så dette forsøg tæller ikke.',
    firstGave: (points) => `Dit første resultat gælder: ${points}.`,
  },
  own: {
    title: 'Dine egne opgaver',
    none: 'Der er ingen i dag. Når du gennemgår et spil, kommer dets fejl igen her som opgaver, fra dagen efter du spillede det.',
    waiting: (count) => `${countOf(count, 'opgave', 'opgaver')} fra dine egne spil venter på dig.`,
    done: (solved, count) =>
      `Det var alt for i dag. Du løste ${solved} af ${count} i første forsøg.`,
    start: 'Gå i gang',
    again: 'Se dem igen',
  },
  ideas: {
    title: (game) => `Idéer i ${game}`,
    note: 'Hver med en opgave at spille',
    about: 'Det er de idéer, træneren nævner i sine tip og gennemgange.',
    play: 'Spil opgaven',
  },
};

const nb: PracticeText = {
  puzzle: {
    subtitle: 'Oppgave',
    numbered: (number, count) => `Oppgave ${number} av ${count}`,
    asks: {
      play: 'Hva vil du spille?',
      pass: 'Hva vil du sende?',
      exchange: 'Hva vil du bytte?',
    },
    lastDeal: 'Dette er siste spill i partiet.',
    soFar: 'Stikkene så langt',
    trick: (number) => `Stikk ${number}`,
    gaveUp: 'Du kvittet deg med:',
    show: 'Vis svar',
    wrong: 'Ikke helt. Prøv igjen',
    isWorse: '– det finnes et bedre valg.',
    right: 'Riktig!',
    isGood: '– treneren finner ikke noe som er klart bedre.',
    noMistake: 'Den nye treneren finner ingen klar feil i valget som ble gjort her.',
    answer: 'Svaret',
    coachs: 'Trenerens valg:',
    next: 'Neste',
    done: 'Ferdig',
    back: 'Tilbake',
  },
  daily: {
    about: 'Alle får de samme kortene i dag. Første forsøk teller, og sammenlignes med ekspertens.',
    play: 'Spill kortene',
    playAgain: 'Spill dem igjen',
    review: 'Gå gjennom',
    yours: (points) => `Dine poeng: ${points}.`,
    experts: (points) => `Ekspertens fra plassen din: ${points}.`,
    expert: 'Eksperten',
    expertPlays: 'Eksperten spiller kortene dine…',
    verdicts: ['Eksperten gjorde det bedre.', 'Du sto likt med eksperten!', 'Du slo eksperten!'],
    byOthers: 'Det er poengene til de andre spillerne som avgjør.',
    seeExpert: 'Se hvordan eksperten spilte',
    notCounted: 'Du hadde sett kortene før, så dette forsøket teller ikke.',
    firstGave: (points) => `Det første resultatet gjelder: ${points}.`,
  },
  own: {
    title: 'Dine egne oppgaver',
    none: 'Det er ingen i dag. Når du går gjennom et parti, kommer feilene tilbake her som oppgaver, fra dagen etter at du spilte det.',
    waiting: (count) =>
      `${countOf(count, 'oppgave', 'oppgaver')} fra dine egne partier venter på deg.`,
    done: (solved, count) =>
      `Det var alt for i dag. Du løste ${solved} av ${count} på første forsøk.`,
    start: 'Sett i gang',
    again: 'Se dem igjen',
  },
  ideas: {
    title: (game) => `Ideer i ${game}`,
    note: 'Hver med en oppgave å spille',
    about: 'Dette er ideene treneren nevner i tips og gjennomganger.',
    play: 'Spill oppgaven',
  },
};

export function usePracticeText(): PracticeText {
  return useCatalogue({ da, nb, en });
}
