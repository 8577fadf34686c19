import { results } from '../../text/da.ts';
import type { FilesText } from './en.ts';

export const da: FilesText = {
  import: {
    title: 'Indlæs resultater',
    paste: 'Indsæt jeres liste her',
    pasteHint:
      'Kopiér den fra en hjemmeside eller et regneark, gerne med overskrifter. Du ser, hvad der blev fundet, før noget gemmes.',
    example: '28-03-2004 Åse\n13-06-2004 Bo & Søren',
    choose: 'Eller vælg en fil',
    chooseAnother: 'Vælg en anden fil',
    dropFile: 'Læg filen væk',
    formats: 'Excel, CSV, tekst eller JSON',
    game: 'Kortspil, hvis listen ikke nævner det',
    reading: 'Læser…',
    failed: 'Det kunne ikke læses. Tjek forbindelsen, eller vælg filen igen.',
    found: (count) => `Fandt ${results(count)}`,
    refused: 'Intet indlæses, før dette er rettet:',
    mend: 'Ret',
  },
  preview: {
    nothingNew: 'Klubben har dem alle i forvejen.',
    someKnown: (fresh, known) => `Nye: ${fresh}. Allerede i klubben: ${known}.`,
    ends: 'De første og de sidste',
    between: (count) => `… og ${count} derimellem`,
    newNames: 'Navne, der er nye i klubben',
    clash: (day, name) =>
      `Spillet ${day} har to navne, der begge er ${name} i denne klub. Ret det ene i jeres liste.`,
    lateClash:
      'En spiller har lige skiftet navn, så et spil nu har to navne på samme spiller. Genindlæs siden for at se hvilket.',
    assumptions: 'Sådan er det læst',
    save: (count) => `Tilføj ${results(count)}`,
    saving: 'Gemmer…',
  },
  export: {
    title: 'Hent resultaterne',
    intro: 'Hver fil rummer alle resultater og kan indlæses igen.',
    empty: 'Der er ikke noget at hente endnu.',
    formats: {
      xlsx: { name: 'Excel', hint: 'Et regneark til at se og arbejde i' },
      csv: { name: 'CSV', hint: 'Ren tekst til alle regneark' },
      json: { name: 'JSON', hint: 'En fuld kopi, også med tidligere navne' },
    },
    writing: 'Laver filen…',
    failed: 'Filen kunne ikke laves. Tjek forbindelsen, og prøv igen.',
    done: (name) => `Se efter ${name} under Overførsler.`,
  },
};
