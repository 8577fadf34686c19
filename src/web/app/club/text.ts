import { useCatalogue } from '../../ui/text/useText.ts';

const en = {
  title: 'Under way',
  stale: 'No connection, so this may have changed.',
  more: (count: number) => `Show ${count} more`,
  paces: { live: 'online', slow: 'online, over days' },
  onPad: 'with real cards',
  bot: 'Bot',
  notStarted: 'Not started yet.',
  free: (seats: number) => (seats === 1 ? 'One seat is free.' : `${seats} seats are free.`),
  yourTurn: (ago: string) => `Your turn came ${ago}.`,
  turnOf: (names: string, ago: string) => `Waiting for ${names}, whose turn came ${ago}.`,
  playing: 'Play goes on.',
  padAt: (deal: number, ago: string) => `Deal ${deal}. Last heard from ${ago}.`,
  actions: {
    play: 'Your turn',
    open: 'Open',
    sit: 'Take a seat',
    watch: 'Watch',
    follow: 'Follow',
  },
};

const da: typeof en = {
  title: 'I gang',
  stale: 'Ingen forbindelse, så det kan have ændret sig.',
  more: (count) => `Vis ${count} mere`,
  paces: { live: 'online', slow: 'online, over flere dage' },
  onPad: 'med rigtige kort',
  bot: 'Robot',
  notStarted: 'Ikke begyndt endnu.',
  free: (seats) => (seats === 1 ? 'Én plads er ledig.' : `${seats} pladser er ledige.`),
  yourTurn: (ago) => `Det blev din tur ${ago}.`,
  turnOf: (names, ago) => `Venter på ${names}, som fik turen ${ago}.`,
  playing: 'Der spilles.',
  padAt: (deal, ago) => `Runde ${deal}. Sidst hørt fra ${ago}.`,
  actions: {
    play: 'Din tur',
    open: 'Åbn',
    sit: 'Tag en plads',
    watch: 'Se på',
    follow: 'Følg med',
  },
};

const nb: typeof en = {
  title: 'Pågår nå',
  stale: 'Ingen forbindelse, så dette kan ha endret seg.',
  more: (count) => `Vis ${count} til`,
  paces: { live: 'på nett', slow: 'på nett, over flere dager' },
  onPad: 'med ekte kort',
  bot: 'Robot',
  notStarted: 'Ikke begynt ennå.',
  free: (seats) => (seats === 1 ? 'Én plass er ledig.' : `${seats} plasser er ledige.`),
  yourTurn: (ago) => `Det ble din tur ${ago}.`,
  turnOf: (names, ago) => `Venter på ${names}, som fikk turen ${ago}.`,
  playing: 'Partiet er i gang.',
  padAt: (deal, ago) => `Spill ${deal}. Sist hørt fra ${ago}.`,
  actions: {
    play: 'Din tur',
    open: 'Åpne',
    sit: 'Ta en plass',
    watch: 'Se på',
    follow: 'Følg med',
  },
};

export function useUnderWayText(): typeof en {
  return useCatalogue({ da, nb, en });
}
