import { useCatalogue } from '../../../ui/text/useText.ts';

const en = {
  action: 'Delete the club',
  question: (club: string) => `Delete ${club}?`,
  warning: 'The club closes at once for all its members, and so does its public page.',
  wayBack:
    'For 30 days, anyone with the editing link can bring it back. After that it is gone for good, with all its results. You can save a copy first, under “Files”.',
  title: 'The club has been deleted',
  until: (moment: string) =>
    `You can bring it back, with all its results, until ${moment}. Keep the editing link until then.`,
  restore: 'Bring the club back',
  inList: 'Deleted, or its link has been replaced',
  damaged: (count: number) =>
    `${count === 1 ? 'One result is' : `${count} results are`} damaged on the server, and left out here. Tell whoever runs the server.`,
};

const da: typeof en = {
  action: 'Slet klubben',
  question: (club) => `Slet ${club}?`,
  warning: 'Klubben lukker med det samme for alle medlemmer, og det gør dens offentlige side også.',
  wayBack:
    'I 30 dage kan alle med redigeringslinket få den tilbage. Derefter er den væk for altid med alle resultater. Du kan gemme en kopi først under »Filer«.',
  title: 'Klubben er slettet',
  until: (moment) =>
    `Du kan få den tilbage med alle resultater indtil ${moment}. Gem redigeringslinket så længe.`,
  restore: 'Få klubben tilbage',
  inList: 'Slettet, eller linket er skiftet ud',
  damaged: (count) =>
    `${count === 1 ? 'Ét resultat' : `${count} resultater`} er beskadiget på serveren og er ikke med her. Sig det til den, der passer serveren.`,
};

const nb: typeof en = {
  action: 'Slett klubben',
  question: (club) => `Slette ${club}?`,
  warning: 'Klubben stenges straks for alle medlemmene, og det gjør den offentlige siden også.',
  wayBack:
    'I 30 dager kan alle med redigeringslenken hente den tilbake. Deretter er den borte for godt, med alle resultatene. Du kan lagre en kopi først under «Filer».',
  title: 'Klubben er slettet',
  until: (moment) =>
    `Du kan hente den tilbake med alle resultatene fram til ${moment}. Ta vare på redigeringslenken så lenge.`,
  restore: 'Hent klubben tilbake',
  inList: 'Slettet, eller lenken er byttet ut',
  damaged: (count) =>
    `${count === 1 ? 'Ett resultat' : `${count} resultater`} er skadet på serveren og er ikke med her. Si fra til den som drifter serveren.`,
};

export function useDeletingText(): typeof en {
  return useCatalogue({ da, nb, en });
}
