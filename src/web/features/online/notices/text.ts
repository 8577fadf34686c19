import { useCatalogue } from '../../../ui/text/useText.ts';

const en = {
  offer: 'Would you like a notice on this device when it is your turn?',
  accept: 'Yes, tell me',
  decline: 'No, thanks',
  understood: 'OK',
  label: 'Tell me when it is my turn',
  hint: 'On this device, at all your tables, when you are not looking.',
  working: 'Switching notices on …',
  on: 'You will get a notice when it is your turn and you are not looking.',
  again: 'Try again',
  obstacles: {
    insecure:
      'Stikk cannot tell you when it is your turn here, as its address does not begin with “https”. The others can send you a reminder instead.',
    uninstalled:
      'On an iPhone or iPad, Stikk can tell you when it is your turn only once it is on your home screen.',
    unsupported:
      'This browser cannot tell you when it is your turn. It may be too old, or the window may be private. The others can send you a reminder instead.',
    blocked:
      'Notices from Stikk are blocked on this device. To be told when it is your turn, allow them in the settings of the browser or the phone.',
  },
  failures: {
    unanswered: 'The server did not answer, so notices may not be on for this table.',
    unready: 'Notices are not on yet, as Stikk has not been stored on this device. Open it anew.',
    browser: 'The browser could not switch notices on. They may be off in its settings.',
    service: 'This server cannot send notices to this browser. Try another browser.',
  },
  install: {
    show: 'Show me how',
    title: 'Notices on an iPhone or iPad',
    steps: (openLink: string) => [
      'Copy the link to your seat below.',
      'Put Stikk on your home screen.',
      `Open Stikk from its icon, tap “${openLink}”, and paste the link.`,
      'Say yes to notices there.',
    ],
    link: 'The link to your seat',
    linkHint: 'It shows your cards, so keep it to yourself.',
  },
  remind: {
    button: (name: string) => `Remind ${name}`,
    several: 'Remind them',
    message: (names: string, game: string, _count: number) =>
      `${names}, it is your turn in ${game}.`,
    deadline: (when: string, _count: number) => `From ${when}, a bot may be asked to play for you.`,
    overdue: (_count: number) => 'A bot may now be asked to play for you.',
    start: (name: string, game: string) =>
      `${name}, we are ready to play ${game}. Will you start the match?`,
    title: 'Send a reminder',
    label: 'The message',
    copied: (names: string) => `The message is copied. Paste it in a text or an email to ${names}.`,
    byHand: (names: string) => `Copy the message, and send it to ${names}.`,
  },
};

type NoticeText = typeof en;

const da: NoticeText = {
  offer: 'Vil du have besked på denne enhed, når det er din tur?',
  accept: 'Ja, giv mig besked',
  decline: 'Nej tak',
  understood: 'OK',
  label: 'Giv mig besked, når det er min tur',
  hint: 'På denne enhed og ved alle dine borde, når du ikke kigger.',
  working: 'Slår beskeder til …',
  on: 'Du får besked, når det er din tur, og du ikke kigger.',
  again: 'Prøv igen',
  obstacles: {
    insecure:
      'Her kan Stikk ikke give dig besked, når det er din tur, fordi adressen ikke begynder med »https«. De andre kan sende dig en påmindelse i stedet.',
    uninstalled:
      'På en iPhone eller iPad kan Stikk først give dig besked om din tur, når det ligger på hjemmeskærmen.',
    unsupported:
      'Denne browser kan ikke give dig besked, når det er din tur. Den er måske for gammel, eller vinduet er privat. De andre kan sende dig en påmindelse i stedet.',
    blocked:
      'Notifikationer fra Stikk er blokeret på denne enhed. Tillad dem i browserens eller telefonens indstillinger, hvis du vil have besked om din tur.',
  },
  failures: {
    unanswered: 'Serveren svarede ikke, så beskeder er måske ikke slået til ved dette bord.',
    unready: 'Beskeder er endnu ikke slået til, for Stikk er ikke gemt på enheden. Åbn det igen.',
    browser: 'Browseren kunne ikke slå beskeder til. De er måske slået fra i dens indstillinger.',
    service: 'Serveren kan ikke sende beskeder til denne browser. Prøv en anden browser.',
  },
  install: {
    show: 'Vis mig hvordan',
    title: 'Besked på en iPhone eller iPad',
    steps: (openLink) => [
      'Kopiér linket til din plads herunder.',
      'Læg Stikk på hjemmeskærmen.',
      `Åbn Stikk med ikonet, tryk på »${openLink}«, og sæt linket ind.`,
      'Sig ja til beskeder dér.',
    ],
    link: 'Linket til din plads',
    linkHint: 'Det viser dine kort, så hold det for dig selv.',
  },
  remind: {
    button: (name) => `Påmind ${name}`,
    several: 'Påmind dem',
    message: (names, game, count) =>
      `${names}, det er ${count > 1 ? 'jeres' : 'din'} tur i ${game}.`,
    deadline: (when, count) =>
      `Fra ${when} kan en robot blive sat til at spille for ${count > 1 ? 'jer' : 'dig'}.`,
    overdue: (count) => `En robot kan nu blive sat til at spille for ${count > 1 ? 'jer' : 'dig'}.`,
    start: (name, game) => `${name}, vi er klar til ${game}. Vil du starte spillet?`,
    title: 'Send en påmindelse',
    label: 'Beskeden',
    copied: (names) => `Beskeden er kopieret. Sæt den ind i en sms eller mail til ${names}.`,
    byHand: (names) => `Kopiér beskeden, og send den til ${names}.`,
  },
};

const nb: NoticeText = {
  offer: 'Vil du ha et varsel på denne enheten når det er din tur?',
  accept: 'Ja, varsle meg',
  decline: 'Nei takk',
  understood: 'OK',
  label: 'Varsle meg når det er min tur',
  hint: 'På denne enheten og ved alle bordene dine, når du ikke ser på.',
  working: 'Slår på varsler …',
  on: 'Du får et varsel når det er din tur og du ikke ser på.',
  again: 'Prøv igjen',
  obstacles: {
    insecure:
      'Her kan ikke Stikk varsle deg når det er din tur, fordi adressen ikke begynner med «https». De andre kan sende deg en påminnelse i stedet.',
    uninstalled:
      'På en iPhone eller iPad kan Stikk først varsle deg om turen din når det ligger på hjemskjermen.',
    unsupported:
      'Denne nettleseren kan ikke varsle deg når det er din tur. Den er kanskje for gammel, eller vinduet er privat. De andre kan sende deg en påminnelse i stedet.',
    blocked:
      'Varsler fra Stikk er blokkert på denne enheten. Tillat dem i innstillingene til nettleseren eller telefonen hvis du vil vite når det er din tur.',
  },
  failures: {
    unanswered: 'Serveren svarte ikke, så varsler er kanskje ikke slått på ved dette bordet.',
    unready:
      'Varsler er ikke slått på ennå, for Stikk er ikke lagret på enheten. Åpne det på nytt.',
    browser: 'Nettleseren kunne ikke slå på varsler. De er kanskje slått av i innstillingene.',
    service: 'Serveren kan ikke sende varsler til denne nettleseren. Prøv en annen nettleser.',
  },
  install: {
    show: 'Vis meg hvordan',
    title: 'Varsler på en iPhone eller iPad',
    steps: (openLink) => [
      'Kopier lenken til plassen din nedenfor.',
      'Legg Stikk på hjemskjermen.',
      `Åpne Stikk med ikonet, trykk på «${openLink}», og lim inn lenken.`,
      'Si ja til varsler der.',
    ],
    link: 'Lenken til plassen din',
    linkHint: 'Den viser kortene dine, så hold den for deg selv.',
  },
  remind: {
    button: (name) => `Påminn ${name}`,
    several: 'Påminn dem',
    message: (names, game, count) =>
      `${names}, det er ${count > 1 ? 'deres' : 'din'} tur i ${game}.`,
    deadline: (when, count) =>
      `Fra ${when} kan en robot bli satt til å spille for ${count > 1 ? 'dere' : 'deg'}.`,
    overdue: (count) => `En robot kan nå bli satt til å spille for ${count > 1 ? 'dere' : 'deg'}.`,
    start: (name, game) => `${name}, vi er klare til ${game}. Vil du starte partiet?`,
    title: 'Send en påminnelse',
    label: 'Meldingen',
    copied: (names) => `Meldingen er kopiert. Lim den inn i en SMS eller e-post til ${names}.`,
    byHand: (names) => `Kopier meldingen, og send den til ${names}.`,
  },
};

export function useNoticeText(): NoticeText {
  return useCatalogue({ da, nb, en });
}
