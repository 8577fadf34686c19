import { useCatalogue } from '../../ui/text/useText.ts';

const en = {
  subtitle: 'Lesson',
  skip: 'Skip',
  next: 'Next',
  done: (game: string) => `Now you know ${game}`,
  inShort: (game: string) => `${game} in short`,
  opponents: (level: string) =>
    `The opponents’ level is “${level}”. You can change it under “Set up”.`,
};

const da: typeof en = {
  subtitle: 'Øverunde',
  skip: 'Spring over',
  next: 'Videre',
  done: (game) => `Nu kan du spille ${game}`,
  inShort: (game) => `${game} kort fortalt`,
  opponents: (level) => `Modstandernes niveau er »${level}«. Du kan ændre det under »Tilpas«.`,
};

const nb: typeof en = {
  subtitle: 'Prøvespill',
  skip: 'Hopp over',
  next: 'Neste',
  done: (game) => `Nå kan du spille ${game}`,
  inShort: (game) => `${game} kort fortalt`,
  opponents: (level) => `Motstandernes nivå er «${level}». Du kan endre det under «Tilpass».`,
};

export function useLearnText(): typeof en {
  return useCatalogue({ en, da, nb });
}
