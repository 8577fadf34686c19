import { useCatalogue } from '../../../ui/text/useText.ts';
import { results as daResults } from '../text/da.ts';
import { results } from '../text/en.ts';
import { results as nbResults } from '../text/nb.ts';

const en = {
  import: {
    title: 'Import results',
    paste: 'Paste your list here',
    pasteHint:
      'Copy it from a web page or a spreadsheet, headings and all. You see what was found before anything is saved.',
    example: '28-03-2004 Åse\n13-06-2004 Bo & Søren',
    choose: 'Or choose a file',
    chooseAnother: 'Choose another file',
    dropFile: 'Put the file away',
    formats: 'A spreadsheet, text, a saved web page or JSON',
    game: 'Game, where the list names none',
    reading: 'Reading…',
    failed: 'It could not be read. Check the connection, or choose the file again.',
    found: (count: number): string => `Found ${results(count)}`,
    refused: 'Nothing is imported until this is put right:',
    mend: 'Correct',
  },
  preview: {
    nothingNew: 'The club has them all already.',
    ends: 'First and last',
    between: (count: string): string => `… and ${count} in between`,
    newNames: 'Names that are new to the club',
    clash: (day: string, name: string): string =>
      `The match of ${day} has two names that are both ${name} in this club. Change one of them in your list.`,
    assumptions: 'How it was read',
    save: (count: number): string => `Add ${results(count)}`,
    saving: 'Saving…',
  },
  export: {
    title: 'Download the results',
    intro: 'Each file holds every result, and can be imported again.',
    empty: 'There is nothing to download yet.',
    formats: {
      xlsx: { name: 'Excel', hint: 'A workbook to look at and work in' },
      csv: { name: 'CSV', hint: 'Plain text for any spreadsheet' },
      json: { name: 'JSON', hint: 'For other programs, earlier names included' },
    },
    writing: 'Making the file…',
    failed: 'The file could not be made. Check the connection, and try again.',
    done: (name: string): string => `Look for ${name} among your downloads.`,
  },
};

export type FilesText = typeof en;

const da: FilesText = {
  import: {
    title: 'Indlæs resultater',
    paste: 'Indsæt jeres liste her',
    pasteHint:
      'Kopiér den fra en hjemmeside eller et regneark, gerne med overskrifter. Du ser, hvad der blev fundet, før noget gemmes.',
    example: '28-03-2004 Åse\n13-06-2004 Bo & Søren',
    choose: 'Eller vælg en fil',
    chooseAnother: 'Vælg en anden fil',
    dropFile: 'Læg filen væk',
    formats: 'Regneark, tekst, en gemt hjemmeside eller JSON',
    game: 'Kortspil, hvis listen ikke nævner det',
    reading: 'Læser…',
    failed: 'Det kunne ikke læses. Tjek forbindelsen, eller vælg filen igen.',
    found: (count) => `Fandt ${daResults(count)}`,
    refused: 'Intet indlæses, før dette er rettet:',
    mend: 'Ret',
  },
  preview: {
    nothingNew: 'Klubben har dem alle i forvejen.',
    ends: 'De første og de sidste',
    between: (count) => `… og ${count} derimellem`,
    newNames: 'Navne, der er nye i klubben',
    clash: (day, name) =>
      `Spillet ${day} har to navne, der begge er ${name} i denne klub. Ret det ene i jeres liste.`,
    assumptions: 'Sådan er det læst',
    save: (count) => `Tilføj ${daResults(count)}`,
    saving: 'Gemmer…',
  },
  export: {
    title: 'Hent resultaterne',
    intro: 'Hver fil rummer alle resultater og kan indlæses igen.',
    empty: 'Der er ikke noget at hente endnu.',
    formats: {
      xlsx: { name: 'Excel', hint: 'Et regneark til at se og arbejde i' },
      csv: { name: 'CSV', hint: 'Ren tekst til alle regneark' },
      json: { name: 'JSON', hint: 'Til andre programmer, også med tidligere navne' },
    },
    writing: 'Laver filen…',
    failed: 'Filen kunne ikke laves. Tjek forbindelsen, og prøv igen.',
    done: (name) => `Se efter ${name} under Overførsler.`,
  },
};

const nb: FilesText = {
  import: {
    title: 'Importer resultater',
    paste: 'Lim inn listen her',
    pasteHint:
      'Kopier den fra en nettside eller et regneark, gjerne med overskrifter. Du ser hva som ble funnet før noe lagres.',
    example: '28.03.2004 Åse\n13.06.2004 Bo & Sverre',
    choose: 'Eller velg en fil',
    chooseAnother: 'Velg en annen fil',
    dropFile: 'Legg bort filen',
    formats: 'Regneark, tekst, en lagret nettside eller JSON',
    game: 'Kortspill, hvis listen ikke nevner det',
    reading: 'Leser…',
    failed: 'Det kunne ikke leses. Sjekk forbindelsen, eller velg filen på nytt.',
    found: (count) => `Fant ${nbResults(count)}`,
    refused: 'Ingenting importeres før dette er rettet:',
    mend: 'Rett',
  },
  preview: {
    nothingNew: 'Klubben har alle fra før.',
    ends: 'De første og de siste',
    between: (count) => `… og ${count} imellom`,
    newNames: 'Navn som er nye i klubben',
    clash: (day, name) =>
      `Partiet ${day} har to navn som begge er ${name} i denne klubben. Endre det ene i listen.`,
    assumptions: 'Slik er det lest',
    save: (count) => `Legg til ${nbResults(count)}`,
    saving: 'Lagrer…',
  },
  export: {
    title: 'Last ned resultatene',
    intro: 'Hver fil har med alle resultatene og kan importeres igjen.',
    empty: 'Det er ingenting å laste ned ennå.',
    formats: {
      xlsx: { name: 'Excel', hint: 'Et regneark å se på og jobbe i' },
      csv: { name: 'CSV', hint: 'Ren tekst for alle regneark' },
      json: { name: 'JSON', hint: 'Til andre programmer, også med tidligere navn' },
    },
    writing: 'Lager filen…',
    failed: 'Filen kunne ikke lages. Sjekk forbindelsen, og prøv igjen.',
    done: (name) => `Se etter ${name} under Nedlastinger.`,
  },
};

export function useFilesText(): FilesText {
  return useCatalogue({ da, nb, en });
}
