import { countOf } from '../../../words/language.ts';
import { useCatalogue } from '../../ui/text/useText.ts';

const en = {
  friend: 'Your friend',
  send: {
    reply: 'Send your result back',
    aboutReply: 'When your friend opens the link, your points are shown side by side.',
    replyLink: 'Link to your result',
    button: 'Send the same cards',
    title: 'Same cards for a friend',
    about: (count: number) =>
      `Your friend gets your cards and your bots for ${countOf(count, 'deal')}. At the end Stikk compares your points.`,
    link: 'Link to the same cards',
    linkHint: 'The link itself holds the deals and your points. Send all of it.',
  },
  invitation: {
    title: 'Same cards',
    from: (name: string) => `${name} has sent you the cards of a match. Can you do better?`,
    fromDaily: (name: string, day: string) =>
      `${name} has sent you the deal of the day for ${day}. Can you do better?`,
    deals: (count: number) => countOf(count, 'deal'),
    toBeat: (name: string, total: string) => `${name} ended on ${total}.`,
    fewestWins: 'Fewest points is best.',
    mostWins: 'Most points is best.',
    start: 'Play the cards',
    goOn: 'Continue the match',
    playAnyway: 'Play them once more',
    played: 'You have played these cards. Here is your first result.',
    mayBeOwn:
      'This link holds the very result that you got with these cards. Either it is the link that you sent, or your friend did exactly as well.',
    ownMatchKept: 'Your own unfinished match is kept. You can continue it from the home screen.',
    seeMatch: 'See the match',
  },
  comparison: {
    better: (name: string | null, by: number) =>
      `You beat ${name ?? 'your friend'} by ${countOf(by, 'point')}!`,
    worse: (name: string, by: number) => `${name} did ${countOf(by, 'point')} better`,
    level: 'A dead heat!',
    soFar: (own: string, name: string, theirs: string) =>
      `The same cards so far: you have ${own}. ${name} had ${theirs}.`,
    assisted: (name: string | null) => `${name ?? 'You'} used undo or hints.`,
    ownAgain: 'You had played these cards before, so your first result still stands.',
    theirsAgain: (name: string) =>
      `${name} had played these cards before, so this was no first try.`,
    unassisted: 'Neither of you used undo or hints.',
  },
  paste: {
    label: 'Paste a link',
    open: 'Open the link',
    openThere: 'Go there',
    elsewhere: {
      club: (host: string) => `This club is kept by another Stikk, at ${host}.`,
      page: (host: string) => `This is a club’s public page, at ${host}.`,
      invited: (host: string) => `This invitation is to another Stikk, at ${host}.`,
      table: (host: string) => `This table stands in another Stikk, at ${host}.`,
    },
  },
  damagedLink: 'The link cannot be opened',
  linkProblems: {
    'not-a-link':
      'This is no link to a club, a table or cards in Stikk. Copy the whole link, and try again.',
    'cut-off': 'Part of the link is missing. Copy all of it, or ask to have it sent again.',
    altered: 'The link has been changed on its way here. Ask to have it sent again.',
    newer:
      'The link was made by a newer Stikk. Go home and update, or reload while you are online.',
  },
};

export type ShareText = typeof en;

const da: ShareText = {
  friend: 'Din ven',
  send: {
    reply: 'Send dit resultat tilbage',
    aboutReply: 'Når din ven åbner linket, står jeres point side om side.',
    replyLink: 'Link til dit resultat',
    button: 'Send de samme kort',
    title: 'Samme kort til en ven',
    about: (count) =>
      `Din ven får dine kort og dine modstandere i ${countOf(count, 'runde', 'runder')}. Til sidst sammenligner Stikk jeres point.`,
    link: 'Link til de samme kort',
    linkHint: 'Kortene og dine point ligger i selve linket. Husk at sende det hele.',
  },
  invitation: {
    title: 'Samme kort',
    from: (name) => `${name} har sendt dig kortene fra et spil. Kan du gøre det bedre?`,
    fromDaily: (name, day) =>
      `${name} har sendt dig dagens runde fra ${day}. Kan du gøre det bedre?`,
    deals: (count: number) => countOf(count, 'runde', 'runder'),
    toBeat: (name, total) => `${name} endte på ${total}.`,
    fewestWins: 'Færrest point er bedst.',
    mostWins: 'Flest point er bedst.',
    start: 'Spil kortene',
    goOn: 'Fortsæt spillet',
    playAnyway: 'Spil dem en gang til',
    played: 'Du har spillet disse kort. Her er dit første resultat.',
    mayBeOwn:
      'Linket viser præcis det resultat, du selv fik med disse kort. Enten har du selv sendt linket, eller også klarede din ven sig nøjagtig lige så godt.',
    ownMatchKept: 'Dit eget uafsluttede spil er gemt. Du kan fortsætte det fra forsiden.',
    seeMatch: 'Se spillet',
  },
  comparison: {
    better: (name, by) => `Du slog ${name ?? 'din ven'} med ${by} point!`,
    worse: (name, by) => `${name} klarede sig ${by} point bedre`,
    level: 'Dødt løb!',
    soFar: (own, name, theirs) => `Samme kort indtil nu: Du har ${own}. ${name} havde ${theirs}.`,
    assisted: (name) => `${name ?? 'Du'} har fortrudt træk eller fået tip.`,
    ownAgain: 'Du havde spillet kortene før, så dit første resultat gælder stadig.',
    theirsAgain: (name) => `${name} havde spillet kortene før, så det var ikke første forsøg.`,
    unassisted: 'Ingen af jer har fortrudt træk eller fået tip.',
  },
  paste: {
    label: 'Indsæt et link',
    open: 'Åbn linket',
    openThere: 'Gå derhen',
    elsewhere: {
      club: (host) => `Denne klub ligger i et andet Stikk, på ${host}.`,
      page: (host) => `Det er en klubs offentlige side, på ${host}.`,
      invited: (host) => `Invitationen gælder et andet Stikk, på ${host}.`,
      table: (host) => `Dette bord står i et andet Stikk, på ${host}.`,
    },
  },
  damagedLink: 'Linket kan ikke åbnes',
  linkProblems: {
    'not-a-link':
      'Det er ikke et link til en klub, et bord eller kort i Stikk. Kopiér hele linket, og prøv igen.',
    'cut-off': 'Der mangler noget af linket. Kopiér det hele, eller bed om at få det sendt igen.',
    altered: 'Linket er blevet ændret undervejs. Bed om at få det sendt igen.',
    newer:
      'Linket er lavet af en nyere Stikk. Opdater på forsiden, eller genindlæs, når du er online.',
  },
};

const nb: ShareText = {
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
    fromDaily: (name, day) => `${name} har sendt deg dagens spill fra ${day}. Klarer du det bedre?`,
    deals: (count) => `${count} spill`,
    toBeat: (name, total) => `${name} endte på ${total}.`,
    fewestWins: 'Færrest poeng er best.',
    mostWins: 'Flest poeng er best.',
    start: 'Spill kortene',
    goOn: 'Fortsett partiet',
    playAnyway: 'Spill dem en gang til',
    played: 'Du har spilt disse kortene. Her er det første resultatet ditt.',
    mayBeOwn:
      'Lenken viser akkurat det resultatet du selv fikk med disse kortene. Enten er det lenken du selv sendte, eller så gjorde vennen din det nøyaktig like bra.',
    ownMatchKept: 'Ditt eget uferdige parti er lagret. Du kan fortsette det fra forsiden.',
    seeMatch: 'Se partiet',
  },
  comparison: {
    better: (name, by) => `Du slo ${name ?? 'vennen din'} med ${by} poeng!`,
    worse: (name, by) => `${name} gjorde det ${by} poeng bedre`,
    level: 'Dødt løp!',
    soFar: (own, name, theirs) => `Samme kort så langt: Du har ${own}. ${name} hadde ${theirs}.`,
    assisted: (name) => `${name ?? 'Du'} har angret trekk eller fått tips.`,
    ownAgain: 'Du hadde spilt kortene før, så det første resultatet ditt gjelder fortsatt.',
    theirsAgain: (name) => `${name} hadde spilt kortene før, så dette var ikke første forsøk.`,
    unassisted: 'Ingen av dere har angret trekk eller fått tips.',
  },
  paste: {
    label: 'Lim inn en lenke',
    open: 'Åpne lenken',
    openThere: 'Gå dit',
    elsewhere: {
      club: (host) => `Denne klubben ligger i et annet Stikk, på ${host}.`,
      page: (host) => `Dette er den offentlige siden til en klubb, på ${host}.`,
      invited: (host) => `Invitasjonen gjelder et annet Stikk, på ${host}.`,
      table: (host) => `Dette bordet står i et annet Stikk, på ${host}.`,
    },
  },
  damagedLink: 'Lenken kan ikke åpnes',
  linkProblems: {
    'not-a-link':
      'Dette er ikke en lenke til en klubb, et bord eller kort i Stikk. Kopier hele lenken, og prøv igjen.',
    'cut-off': 'Lenken er kuttet av. Kopier hele lenken, eller be om å få den tilsendt på nytt.',
    altered: 'Lenken er blitt endret underveis. Be om å få den tilsendt på nytt.',
    newer:
      'Lenken er laget av en nyere Stikk. Oppdater på forsiden, eller last inn på nytt når du er på nett.',
  },
};

export function useShareText(): ShareText {
  return useCatalogue({ da, nb, en });
}
