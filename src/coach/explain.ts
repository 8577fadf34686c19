import { at } from '../cards/at.ts';
import { type Card, without } from '../cards/card.ts';
import { cardsOf } from '../engine/actions.ts';
import type { Choice } from '../engine/game.ts';
import type { ChanceClause } from '../games/common/coach.ts';
import type { GameId } from '../games/list.ts';
import type { Language } from '../words/language.ts';
import { shortName, WORDS } from '../words/words.ts';
import { coachOf } from './games.ts';
import { COACH_PHRASES } from './phrases.ts';
import { type Finding, type NamedIdea, type Reason, WINS_MATCH } from './types.ts';

/** Chances that are closer than this are told in hundredths. */
const CLOSE_CHANCES = 0.15;

/** Of a pass or an exchange, only what sets the rival apart is told. */
function conditionsOf(
  best: Choice,
  rival: Choice,
  game: GameId,
  language: Language,
): [string, string] {
  const phrases = COACH_PHRASES[language];
  const words = WORDS[language];
  if ('card' in best && 'card' in rival) {
    return [phrases.ifPlay(words.card(best.card)), phrases.ifPlay(words.card(rival.card))];
  }
  const named = (cards: readonly Card[]): string =>
    cards.map((card) => shortName(card, words)).join(' ');
  const kept = named(without(cardsOf(best), cardsOf(rival)));
  const given = named(without(cardsOf(rival), cardsOf(best)));
  const swap = coachOf(game).words[language].swap(given);

  function ifRival(): string {
    if (cardsOf(rival).length === 0) return phrases.ifKeepAll;
    if (!given) return phrases.ifKeep(kept);
    return kept ? phrases.ifSwapInstead(swap, kept) : phrases.ifSwapToo(swap);
  }
  return [phrases.ifBestSwap, ifRival()];
}

function howOften(
  [before, after]: ChanceClause,
  finding: Finding,
  side: 'best' | 'other',
  language: Language,
): string {
  const phrases = COACH_PHRASES[language];
  const chance = finding[side];
  const scale = Math.abs(finding.best - finding.other) < CLOSE_CHANCES ? 100 : 10;
  const count = Math.round(chance * scale);
  const end = Math.round(chance);

  function parts(): string[] {
    if (finding.certain?.includes(side)) return [before, at(phrases.certain, end), after];
    if (chance === end) return [before, after, at(phrases.asTried, end)];
    if (count === end * scale) return [before, at(phrases.nearly, end), after];
    return [before, after, phrases.times(count, scale)];
  }
  return parts().filter(Boolean).join(' ');
}

function compare(finding: Finding, best: Choice, game: GameId, language: Language): string {
  const phrases = COACH_PHRASES[language];
  const { chances, amounts } = coachOf(game).words[language];
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const decimal = new Intl.NumberFormat(language, tenths).format;
  const [ifBest, ifRival] = conditionsOf(best, finding.rival, game, language);
  const both = (first: string, second: string): string =>
    `${ifBest}, ${first}; ${ifRival}, ${second}.`;

  const chance = finding.of === WINS_MATCH ? phrases.winsMatch : chances[finding.of];
  if (chance) {
    const first = howOften(chance, finding, 'best', language);
    return both(first, howOften(phrases.happens, finding, 'other', language));
  }
  const amount = amounts[finding.of];
  if (amount) return both(amount[0](decimal(finding.best)), amount[1](decimal(finding.other)));
  return phrases.lead(ifBest, decimal(finding.best - finding.other), ifRival);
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

/** Why `best` is best, in one sentence of figures or facts. */
export function explain(reason: Reason, best: Choice, game: GameId, language: Language): string {
  const sentence = sentenceOf(reason, best, game, language);
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

export function isForMatch(reason: Reason | null): reason is Finding {
  return reason !== null && 'of' in reason && reason.of === WINS_MATCH;
}

/** The idea in one sentence, and a word on the totals where they decide. Neither names a card. */
export function advise(
  idea: NamedIdea | null | undefined,
  reason: Reason,
  game: GameId,
  language: Language,
): string {
  const saying = idea && coachOf(game).words[language].sayings[idea.saying];
  const suit = idea?.suit ? WORDS[language].suits[idea.suit] : '';
  const sentences = [
    typeof saying === 'function' ? saying(suit) : saying,
    isForMatch(reason) && COACH_PHRASES[language].forMatch,
  ];
  return sentences.filter(Boolean).join(' ');
}
