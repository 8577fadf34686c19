import type { Translated } from '../../../../words/language.ts';
import { useCatalogue } from '../../../ui/text/useText.ts';

const en = {
  kinds: {
    new: 'New',
    richer: 'The club has them, and gets more details',
    known: 'The club has them already',
    leftOut: 'Left out',
  },
  corrected: (now: string) => `Corrected here to ${now}`,
  deleted: 'Deleted here',
  differs: (twin: string) => `It may be the club’s ${twin}`,
  addAnyway: 'Add it anyway',
  isSame: (day: string) => `Is the match of ${day} one that the club has?`,
  both: (club: string, file: string) => `The club has ${club}. Your list has ${file}.`,
  sameWonBy: (names: string) => `The same match, won by ${names}`,
  another: 'Another match',
  whoIs: (name: string) => `Who is ${name}?`,
  newMember: 'A new member',
  unanswered: 'Answer the questions above first.',
  addDetails: 'Add the details',
  andDetails: (adding: string) => `${adding}, and the details`,
};

type RowsText = typeof en;

const TEXT: Translated<RowsText> = {
  en,
  da: {
    kinds: {
      new: 'Nye',
      richer: 'Findes i klubben og får flere oplysninger',
      known: 'Findes allerede i klubben',
      leftOut: 'Udeladt',
    },
    corrected: (now) => `Rettet her til ${now}`,
    deleted: 'Slettet her',
    differs: (twin) => `Det kan være klubbens ${twin}`,
    addAnyway: 'Tilføj det alligevel',
    isSame: (day) => `Er spillet fra ${day} et, som klubben har i forvejen?`,
    both: (club, file) => `Klubben har ${club}. Jeres liste har ${file}.`,
    sameWonBy: (names) => `Samme spil, vundet af ${names}`,
    another: 'Et andet spil',
    whoIs: (name) => `Hvem er ${name}?`,
    newMember: 'Et nyt medlem',
    unanswered: 'Svar først på spørgsmålene ovenfor.',
    addDetails: 'Tilføj oplysningerne',
    andDetails: (adding) => `${adding} og oplysningerne`,
  },
  nb: {
    kinds: {
      new: 'Nye',
      richer: 'Finnes i klubben og får flere opplysninger',
      known: 'Finnes allerede i klubben',
      leftOut: 'Utelatt',
    },
    corrected: (now) => `Rettet her til ${now}`,
    deleted: 'Slettet her',
    differs: (twin) => `Det kan være klubbens ${twin}`,
    addAnyway: 'Legg det til likevel',
    isSame: (day) => `Er partiet fra ${day} et som klubben har fra før?`,
    both: (club, file) => `Klubben har ${club}. Listen deres har ${file}.`,
    sameWonBy: (names) => `Samme parti, vunnet av ${names}`,
    another: 'Et annet parti',
    whoIs: (name) => `Hvem er ${name}?`,
    newMember: 'Et nytt medlem',
    unanswered: 'Svar på spørsmålene ovenfor først.',
    addDetails: 'Legg til opplysningene',
    andDetails: (adding) => `${adding} og opplysningene`,
  },
};

export function useRowsText(): RowsText {
  return useCatalogue(TEXT);
}
