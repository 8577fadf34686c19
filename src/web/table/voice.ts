import type { Card } from '../../cards/card.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import type { Words } from '../../words/words.ts';
import type { Text } from '../text/en.ts';
import type { Who } from '../text/format.ts';
import { useText, useWords } from '../text/useText.ts';
import { ownSeat } from './scene.ts';

/** The reader's language, and the names at this table. */
export interface Voice {
  readonly text: Text;
  readonly words: Words;
  nameOf(seat: Seat): string;
  who(seat: Seat): Who;
  listCards(cards: readonly Card[]): string;
}

export function useVoice(snapshot: Snapshot): Voice {
  const text = useText();
  const words = useWords();
  const nameOf = (seat: Seat): string => snapshot.players[seat]?.name || text.common.you;
  return {
    text,
    words,
    nameOf,
    who: (seat) => (seat === ownSeat(snapshot) ? null : nameOf(seat)),
    listCards: (cards) => words.list(cards.map(words.card)),
  };
}
