import type { ShareText } from './en.ts';

export const nb: ShareText = {
  friend: 'Vennen din',
  send: {
    reply: 'Send resultatet ditt tilbake',
    aboutReply: 'Når vennen din åpner lenken, står poengene deres side om side.',
    replyLink: 'Lenke til resultatet ditt',
    button: 'Send de samme kortene',
    title: 'Samme kort til en venn',
    about: (count) =>
      `Vennen din får kortene og motstanderne dine i ${count} spill. Til slutt sammenligner Stikk poengene deres.`,
    link: 'Lenke til de samme kortene',
    linkHint: 'Kortene og poengene dine ligger i selve lenken. Husk å sende hele lenken.',
  },
  invitation: {
    title: 'Samme kort',
    from: (name) => `${name} har sendt deg kortene fra et parti. Klarer du det bedre?`,
    deals: (count) => `${count} spill`,
    toBeat: (name, total) => `${name} endte på ${total}.`,
    fewestWins: 'Færrest poeng er best.',
    mostWins: 'Flest poeng er best.',
    start: 'Spill kortene',
    goOn: 'Fortsett partiet',
    playAnyway: 'Spill dem en gang til',
    played: 'Du har spilt disse kortene.',
    ownMatchKept: 'Ditt eget uferdige parti er lagret. Du kan fortsette det fra forsiden.',
    seeMatch: 'Se partiet',
  },
  comparison: {
    better: (name, by) => `Du slo ${name ?? 'vennen din'} med ${by} poeng!`,
    worse: (name, by) => `${name} gjorde det ${by} poeng bedre`,
    level: 'Dødt løp!',
    soFar: (own, name, theirs) => `Samme kort så langt: Du har ${own}. ${name} hadde ${theirs}.`,
    assisted: (name) => `${name ?? 'Du'} har angret trekk eller fått tips.`,
    unassisted: 'Ingen av dere har angret trekk eller fått tips.',
  },
  paste: { label: 'Lim inn en lenke til et spill eller til samme kort', open: 'Åpne lenken' },
  damagedLink: 'Lenken kan ikke åpnes',
  linkProblems: {
    'not-a-link': 'Dette er ikke en lenke til kort i Stikk. Kopier hele lenken, og prøv igjen.',
    'cut-off': 'Lenken er kuttet av. Kopier hele lenken, eller be om å få den tilsendt på nytt.',
    altered: 'Lenken er blitt endret underveis. Be om å få den tilsendt på nytt.',
    newer:
      'Lenken er laget av en nyere Stikk. Oppdater på forsiden, eller last inn på nytt når du er på nett.',
  },
};
