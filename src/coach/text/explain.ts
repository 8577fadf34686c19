import { type Card, rankOf, suitOf } from '../../cards/card.ts';
import type { Choice } from '../../engine/game.ts';
import type { GameId } from '../../games/list.ts';
import { WORDS } from '../../words/all.ts';
import type { Language } from '../../words/language.ts';
import { SUIT_SYMBOLS } from '../../words/words.ts';
import type { Finding, Reason } from '../types.ts';
import { da } from './da.ts';
import { en } from './en.ts';
import { nb } from './nb.ts';
import type { Phrases, Side } from './phrases.ts';

const PHRASES: Record<Language, Phrases> = { da, nb, en };
const SWAPS: Record<GameId, 'ifPass' | 'ifExchange'> = { hearts: 'ifPass', sproyte: 'ifExchange' };

function conditionOf(choice: Choice, game: GameId, language: Language): string {
  const phrases = PHRASES[language];
  const words = WORDS[language];
  if ('card' in choice) return phrases.ifPlay(words.card(choice.card));
  if (choice.cards.length === 0) return phrases.ifKeepAll;
  // In full, the names of a long exchange would drown the sentence.
  const short = (card: Card): string => words.corners[rankOf(card)] + SUIT_SYMBOLS[suitOf(card)];
  return phrases[SWAPS[game]](choice.cards.map(short).join(' '));
}

function compare(finding: Finding, best: Choice, game: GameId, language: Language): string {
  const phrases = PHRASES[language];
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const decimal = new Intl.NumberFormat(language, tenths).format;
  function side(choice: Choice, value: number): Side {
    const isChance = finding.kind === 'chance';
    const figure = isChance ? phrases.timesInTen(Math.round(value * 10)) : decimal(value);
    return { condition: conditionOf(choice, game, language), figure };
  }

  const ours = side(best, finding.best);
  const theirs = side(finding.rival, finding.other);
  if (finding.kind === 'chance') return phrases.chances[finding.of](ours, theirs);
  if (finding.of !== 'lead') return phrases.amounts[finding.of](ours, theirs);
  return phrases.lead(ours.condition, decimal(finding.best - finding.other), theirs.condition);
}

function sentenceOf(reason: Reason, best: Choice, game: GameId, language: Language): string {
  const phrases = PHRASES[language];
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
    case 'sheds-queen':
      return phrases.shedsQueen;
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
