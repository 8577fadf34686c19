import { results } from '../../text/nb.ts';
import type { FilesText } from './en.ts';

export const nb: FilesText = {
  import: {
    title: 'Importer resultater',
    paste: 'Lim inn listen her',
    pasteHint:
      'Kopier den fra en nettside eller et regneark, gjerne med overskrifter. Du ser hva som ble funnet før noe lagres.',
    example: '28.03.2004 Åse\n13.06.2004 Bo & Sverre',
    choose: 'Eller velg en fil',
    chooseAnother: 'Velg en annen fil',
    dropFile: 'Legg bort filen',
    formats: 'Excel, CSV, tekst eller JSON',
    game: 'Kortspill, hvis listen ikke nevner det',
    reading: 'Leser…',
    failed: 'Det kunne ikke leses. Sjekk forbindelsen, eller velg filen på nytt.',
    found: (count) => `Fant ${results(count)}`,
    refused: 'Ingenting importeres før dette er rettet:',
    mend: 'Rett',
  },
  preview: {
    nothingNew: 'Klubben har alle fra før.',
    someKnown: (fresh, known) => `Nye: ${fresh}. Allerede i klubben: ${known}.`,
    ends: 'De første og de siste',
    between: (count) => `… og ${count} imellom`,
    newNames: 'Navn som er nye i klubben',
    clash: (day, name) =>
      `Partiet ${day} har to navn som begge er ${name} i denne klubben. Endre det ene i listen.`,
    lateClash:
      'En spiller har nettopp byttet navn, så et parti har nå to navn på samme spiller. Last siden på nytt for å se hvilket.',
    assumptions: 'Slik er det lest',
    save: (count) => `Legg til ${results(count)}`,
    saving: 'Lagrer…',
  },
  export: {
    title: 'Last ned resultatene',
    intro: 'Hver fil har med alle resultatene og kan importeres igjen.',
    empty: 'Det er ingenting å laste ned ennå.',
    formats: {
      xlsx: { name: 'Excel', hint: 'Et regneark å se på og jobbe i' },
      csv: { name: 'CSV', hint: 'Ren tekst for alle regneark' },
      json: { name: 'JSON', hint: 'En full kopi, også med tidligere navn' },
    },
    writing: 'Lager filen…',
    failed: 'Filen kunne ikke lages. Sjekk forbindelsen, og prøv igjen.',
    done: (name) => `Se etter ${name} under Nedlastinger.`,
  },
};
