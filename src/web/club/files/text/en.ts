import { results } from '../../text/en.ts';

export const en = {
  import: {
    title: 'Import results',
    paste: 'Paste your list here',
    pasteHint:
      'Copy it from a web page or a spreadsheet, headings and all. You see what was found before anything is saved.',
    example: '28-03-2004 Åse\n13-06-2004 Bo & Søren',
    choose: 'Or choose a file',
    chooseAnother: 'Choose another file',
    dropFile: 'Put the file away',
    formats: 'Excel, CSV, text or JSON',
    game: 'Game, where the list names none',
    reading: 'Reading…',
    failed: 'It could not be read. Check the connection, or choose the file again.',
    found: (count: number): string => `Found ${results(count)}`,
    refused: 'Nothing is imported until this is put right:',
    mend: 'Correct',
  },
  preview: {
    nothingNew: 'The club has them all already.',
    someKnown: (fresh: string, known: string): string =>
      `New: ${fresh}. Already in the club: ${known}.`,
    ends: 'First and last',
    between: (count: string): string => `… and ${count} in between`,
    newNames: 'Names that are new to the club',
    clash: (day: string, name: string): string =>
      `The match of ${day} has two names that are both ${name} in this club. Change one of them in your list.`,
    lateClash:
      'A player has just been renamed, so one match now has two names for the same player. Reload the page to see which.',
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
      json: { name: 'JSON', hint: 'A full copy, earlier names included' },
    },
    writing: 'Making the file…',
    failed: 'The file could not be made. Check the connection, and try again.',
    done: (name: string): string => `Look for ${name} among your downloads.`,
  },
};

export type FilesText = typeof en;
