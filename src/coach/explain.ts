import type { Suit } from '../cards/card.ts';
import type { Choice } from '../engine/game.ts';
import type { GameId } from '../games/list.ts';
import type { Language, Translated } from '../words/language.ts';
import { shortName, WORDS } from '../words/words.ts';
import { coachOf } from './games.ts';
import type { Finding, Reason } from './types.ts';

const en = {
  ifPlay: (card: string) => `if you play the ${card}`,
  ifKeepAll: 'if you keep every card',
  timesInTen(times: number): string {
    if (times === 0) return 'almost never';
    if (times === 10) return 'almost always';
    return times === 1 ? '1 time in 10' : `${times} times in 10`;
  },
  happens: (often: string) => `it happens ${often}`,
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
  ifKeepAll: 'hvis du beholder alle kort',
  timesInTen(times) {
    if (times === 0) return 'næsten aldrig';
    return times === 10 ? 'næsten hver gang' : `${times} ud af 10 gange`;
  },
  happens: (often) => `sker det ${often}`,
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
  ifKeepAll: 'hvis du beholder alle kortene',
  timesInTen(times) {
    if (times === 0) return 'nesten aldri';
    return times === 10 ? 'nesten hver gang' : `${times} av 10 ganger`;
  },
  happens: (often) => `skjer det ${often}`,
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

const COACH_PHRASES: Translated<typeof en> = { en, da, nb };

function conditionOf(choice: Choice, game: GameId, language: Language): string {
  const phrases = COACH_PHRASES[language];
  const words = WORDS[language];
  if ('card' in choice) return phrases.ifPlay(words.card(choice.card));
  if (choice.cards.length === 0) return phrases.ifKeepAll;
  // In full, the names of a long exchange would drown the sentence.
  const cards = choice.cards.map((card) => shortName(card, words)).join(' ');
  return coachOf(game).words[language].ifSwap?.(cards) ?? cards;
}

function compare(finding: Finding, best: Choice, game: GameId, language: Language): string {
  const phrases = COACH_PHRASES[language];
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const decimal = new Intl.NumberFormat(language, tenths).format;
  const figure = (value: number): string =>
    finding.kind === 'chance' ? phrases.timesInTen(Math.round(value * 10)) : decimal(value);
  const ifBest = conditionOf(best, game, language);
  const ifRival = conditionOf(finding.rival, game, language);
  const clauses = coachOf(game).words[language].clauses[finding.of];
  if (!clauses) return phrases.lead(ifBest, decimal(finding.best - finding.other), ifRival);
  const [first, second = phrases.happens] = clauses;
  return `${ifBest}, ${first(figure(finding.best))}; ${ifRival}, ${second(figure(finding.other))}.`;
}

function sentenceOf(reason: Reason, best: Choice, game: GameId, language: Language): string {
  const phrases = COACH_PHRASES[language];
  const words = WORDS[language];
  const card = 'card' in best ? words.card(best.card) : '';
  switch (reason.kind) {
    case 'chance':
    case 'amount':
      return compare(reason, best, game, language);
    case 'only-card':
      return phrases.onlyCard;
    case 'all-alike':
      return phrases.allAlike;
    case 'sheds-dreaded':
      return coachOf(game).dreaded?.shed[language] ?? '';
    case 'even':
      return 'card' in best ? phrases.evenCards : phrases.evenSwaps;
    case 'ducks':
      return phrases.ducks(card, words.card(reason.under));
    case 'sure-trick':
      return phrases.sureTrick(card);
    case 'empties-suit':
      return phrases.emptiesSuit(reason.suit);
  }
}

/** Why `best` is best, in one sentence. */
export function explain(reason: Reason, best: Choice, game: GameId, language: Language): string {
  const sentence = sentenceOf(reason, best, game, language);
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
