import type { Suit } from '../cards/card.ts';
import type { ChanceClause } from '../games/common/coach.ts';
import { countOf, type Translated } from '../words/language.ts';
import { WORDS } from '../words/words.ts';

/** A pair is for what does not happen, and for what does. */
const en = {
  ifPlay: (card: string) => `if you play the ${card}`,
  ifBestSwap: 'if you follow the coach',
  ifKeepAll: 'if you keep every card',
  ifKeep: (cards: string) => `if you keep ${cards}`,
  ifSwapToo: (swap: string) => `if you also ${swap}`,
  ifSwapInstead: (swap: string, kept: string) => `if you ${swap} and keep ${kept}`,
  certain: ['never', 'always'],
  nearly: ['almost never', 'almost always'],
  asTried: ['in none of the coach’s tries', 'in all of the coach’s tries'],
  times: (count: number, of: number) => `${countOf(count, 'time')} in ${of}`,
  happens: ['it', 'happens'] as ChanceClause,
  winsMatch: ['you', 'win the match'] as ChanceClause,
  forMatch: 'The totals decide here: what counts is the chance of winning the match.',
  lead: (ifBest: string, points: string, ifRival: string) =>
    `${ifBest}, you do ${points} points better against the others on average than ${ifRival}.`,
  onlyCard: 'It is the only card that you may play.',
  allAlike: 'The cards that you may play all do the same.',
  evenCards: 'No other card is clearly better or worse here.',
  evenSwaps: 'None of the other choices that were tried is clearly better or worse.',
  ducks: (card: string, under: string) =>
    `The ${card} stays under the ${under}, so you cannot take this trick.`,
  sureTrick: (card: string) => `The ${card} is sure to take this trick.`,
  emptiesSuit: (suit: Suit) => `You get rid of all the ${WORDS.en.suits[suit]} that you hold now.`,
};

const da: typeof en = {
  ifPlay: (card) => `hvis du spiller ${card}`,
  ifBestSwap: 'hvis du følger træneren',
  ifKeepAll: 'hvis du beholder alle kort',
  ifKeep: (cards) => `hvis du beholder ${cards}`,
  ifSwapToo: (swap) => `hvis du også ${swap}`,
  ifSwapInstead: (swap, kept) => `hvis du ${swap} og beholder ${kept}`,
  certain: ['aldrig', 'altid'],
  nearly: ['næsten aldrig', 'næsten altid'],
  asTried: ['i ingen af trænerens forsøg', 'i alle trænerens forsøg'],
  times: (count, of) => `${count} ud af ${of} gange`,
  happens: ['sker det', ''],
  winsMatch: ['vinder du', 'spillet'],
  forMatch: 'Her afgør stillingen det: Det, der tæller, er chancen for at vinde spillet.',
  lead: (ifBest, points, ifRival) =>
    `${ifBest}, klarer du dig i snit ${points} point bedre mod de andre, end ${ifRival}.`,
  onlyCard: 'Det er det eneste kort, du må spille.',
  allAlike: 'De kort, du må spille, er lige gode.',
  evenCards: 'Intet andet kort er klart bedre eller dårligere her.',
  evenSwaps: 'Ingen af de andre valg, der er prøvet, er klart bedre eller dårligere.',
  ducks: (card, under) => `${card} går under ${under}, så du kan ikke få dette stik.`,
  sureTrick: (card) => `${card} tager med sikkerhed dette stik.`,
  emptiesSuit: (suit) => `Du slipper af med alle de ${WORDS.da.suits[suit]}, du har nu.`,
};

const nb: typeof en = {
  ifPlay: (card) => `hvis du spiller ${card}`,
  ifBestSwap: 'hvis du følger treneren',
  ifKeepAll: 'hvis du beholder alle kortene',
  ifKeep: (cards) => `hvis du beholder ${cards}`,
  ifSwapToo: (swap) => `hvis du også ${swap}`,
  ifSwapInstead: (swap, kept) => `hvis du ${swap} og beholder ${kept}`,
  certain: ['aldri', 'alltid'],
  nearly: ['nesten aldri', 'nesten alltid'],
  asTried: ['i ingen av trenerens forsøk', 'i alle trenerens forsøk'],
  times: (count, of) => `${count} av ${of} ganger`,
  happens: ['skjer det', ''],
  winsMatch: ['vinner du', 'partiet'],
  forMatch: 'Her avgjør stillingen: Det som teller, er sjansen til å vinne partiet.',
  lead: (ifBest, points, ifRival) =>
    `${ifBest}, gjør du det i snitt ${points} poeng bedre mot de andre enn ${ifRival}.`,
  onlyCard: 'Det er det eneste kortet du kan spille.',
  allAlike: 'Kortene du kan spille, er like gode.',
  evenCards: 'Ingen andre kort er klart bedre eller dårligere her.',
  evenSwaps: 'Ingen av de andre valgene som er prøvd, er klart bedre eller dårligere.',
  ducks: (card, under) => `${card} går under ${under}, så du kan ikke ta dette stikket.`,
  sureTrick: (card) => `${card} tar helt sikkert dette stikket.`,
  emptiesSuit: (suit) => `Du blir kvitt alle kortene du nå har i ${WORDS.nb.suits[suit]}.`,
};

export const COACH_PHRASES: Translated<typeof en> = { en, da, nb };
