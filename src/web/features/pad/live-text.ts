// The words for following a pad from the club.
import { useCatalogue } from '../../ui/text/useText.ts';

const en = {
  keeper: {
    followed: (club: string) => `Members of ${club} can follow this match on the club’s page.`,
    waiting: (club: string) =>
      `Members of ${club} can follow this match as soon as the server can be reached.`,
    overtaken: (club: string) =>
      `The pad has been changed or deleted on another device. ${club} follows this one ` +
      'again when you enter a deal here.',
    'no-link': (club: string) =>
      `${club} cannot follow the match, as this browser has no working editing link.`,
    refused: (club: string) => `${club} cannot follow this match. The score is kept here.`,
  },
  heard: (ago: string) => `Last heard from the pad ${ago}.`,
  lost: (when: string) => `No connection. Trying again… Last heard from the pad: ${when}.`,
  gone: 'There is no pad to follow here. It may have been deleted.',
  mayGoDark: 'The screen may go dark by itself.',
  fullScreen: 'Full screen',
  leaveFullScreen: 'Leave full screen',
  leads: 'leads',
  rematch: 'Follow the new match',
  rematchComing: 'A new match has begun, and is shown in a moment.',
};

const da: typeof en = {
  keeper: {
    followed: (club) => `Medlemmerne af ${club} kan følge spillet på klubbens side.`,
    waiting: (club) =>
      `Medlemmerne af ${club} kan følge spillet, så snart der er forbindelse til serveren.`,
    overtaken: (club) =>
      `Blokken er ændret eller slettet på en anden enhed. ${club} følger denne igen, ` +
      'når du skriver en runde ind her.',
    'no-link': (club) =>
      `${club} kan ikke følge spillet, for denne browser har ikke et redigeringslink, der virker.`,
    refused: (club) => `${club} kan ikke følge dette spil. Regnskabet er gemt her.`,
  },
  heard: (ago) => `Sidst hørt fra blokken ${ago}.`,
  lost: (when) => `Ingen forbindelse. Prøver igen… Sidst hørt fra blokken: ${when}.`,
  gone: 'Der er ingen blok at følge her. Den kan være slettet.',
  mayGoDark: 'Skærmen kan slukke af sig selv.',
  fullScreen: 'Fuld skærm',
  leaveFullScreen: 'Afslut fuld skærm',
  leads: 'fører',
  rematch: 'Følg det nye spil',
  rematchComing: 'Et nyt spil er begyndt og vises om et øjeblik.',
};

const nb: typeof en = {
  keeper: {
    followed: (club) => `Medlemmene i ${club} kan følge partiet på klubbens side.`,
    waiting: (club) =>
      `Medlemmene i ${club} kan følge partiet så snart det er kontakt med serveren.`,
    overtaken: (club) =>
      `Blokken er endret eller slettet på en annen enhet. ${club} følger denne igjen ` +
      'når du fører inn et spill her.',
    'no-link': (club) =>
      `${club} kan ikke følge partiet, for denne nettleseren har ingen redigeringslenke som virker.`,
    refused: (club) => `${club} kan ikke følge dette partiet. Poengene er lagret her.`,
  },
  heard: (ago) => `Sist hørt fra blokken ${ago}.`,
  lost: (when) => `Ingen forbindelse. Prøver igjen… Sist hørt fra blokken: ${when}.`,
  gone: 'Det er ingen blokk å følge her. Den kan være slettet.',
  mayGoDark: 'Skjermen kan slukne av seg selv.',
  fullScreen: 'Fullskjerm',
  leaveFullScreen: 'Avslutt fullskjerm',
  leads: 'leder',
  rematch: 'Følg det nye partiet',
  rematchComing: 'Et nytt parti har begynt og vises om et øyeblikk.',
};

export function useLiveText(): typeof en {
  return useCatalogue({ da, nb, en });
}
