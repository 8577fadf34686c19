import type { ShareText } from './en.ts';

function deals(count: number): string {
  return count === 1 ? '1 runde' : `${count} runder`;
}

export const da: ShareText = {
  friend: 'Din ven',
  send: {
    reply: 'Send dit resultat tilbage',
    aboutReply: 'Når din ven åbner linket, står jeres point side om side.',
    replyLink: 'Link til dit resultat',
    button: 'Send de samme kort',
    title: 'Samme kort til en ven',
    about: (count) =>
      `Din ven får dine kort og dine modstandere i ${deals(count)}. Til sidst sammenligner Stikk jeres point.`,
    link: 'Link til de samme kort',
    linkHint: 'Kortene og dine point ligger i selve linket. Husk at sende det hele.',
  },
  invitation: {
    title: 'Samme kort',
    from: (name) => `${name} har sendt dig kortene fra et spil. Kan du gøre det bedre?`,
    deals,
    toBeat: (name, total) => `${name} endte på ${total}.`,
    fewestWins: 'Færrest point er bedst.',
    mostWins: 'Flest point er bedst.',
    start: 'Spil kortene',
    goOn: 'Fortsæt spillet',
    playAnyway: 'Spil dem en gang til',
    played: 'Du har spillet disse kort.',
    ownMatchKept: 'Dit eget uafsluttede spil er gemt. Du kan fortsætte det fra forsiden.',
    seeMatch: 'Se spillet',
  },
  comparison: {
    better: (name, by) => `Du slog ${name ?? 'din ven'} med ${by} point!`,
    worse: (name, by) => `${name} klarede sig ${by} point bedre`,
    level: 'Dødt løb!',
    soFar: (own, name, theirs) => `Samme kort indtil nu: Du har ${own}. ${name} havde ${theirs}.`,
    assisted: (name) => `${name ?? 'Du'} har fortrudt træk eller fået tip.`,
    unassisted: 'Ingen af jer har fortrudt træk eller fået tip.',
  },
  paste: { label: 'Indsæt et link til en runde eller til samme kort', open: 'Åbn linket' },
  damagedLink: 'Linket kan ikke åbnes',
  linkProblems: {
    'not-a-link': 'Det er ikke et link til kort i Stikk. Kopiér hele linket, og prøv igen.',
    'cut-off': 'Der mangler noget af linket. Kopiér det hele, eller bed om at få det sendt igen.',
    altered: 'Linket er blevet ændret undervejs. Bed om at få det sendt igen.',
    newer:
      'Linket er lavet af en nyere Stikk. Opdater på forsiden, eller genindlæs, når du er online.',
  },
};
