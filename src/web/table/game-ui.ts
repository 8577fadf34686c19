import { createContext, type ReactNode, use } from 'react';
import { at } from '../../cards/at.ts';
import type { Card } from '../../cards/card.ts';
import type { GameTypes } from '../../engine/game.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Play } from '../../engine/trick.ts';
import type { GameId } from '../../games/list.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import { type FaceId, facesOf } from '../../words/faces.ts';
import type { Language, Translated } from '../../words/language.ts';
import { useSettings } from '../platform/settings.ts';
import type { Tune } from '../platform/sound.ts';
import type { Text } from '../ui/text/en.ts';
import type { Who } from '../ui/text/grammar.ts';
import { type AppWords, useLanguage, useText, useWords } from '../ui/text/useText.ts';
import type { ClaimTerms } from './claim.ts';
import type { Flight, Spot } from './motion.ts';
import { gameIdOf, ownSeat } from './scene.ts';

/** The reader's language, and the game and the names at this table. */
export interface Voice {
  readonly language: Language;
  readonly game: GameId;
  readonly ui: GameUi;
  readonly text: Text;
  readonly words: AppWords;
  nameOf(seat: Seat): string;
  faceOf(seat: Seat): FaceId;
  who(seat: Seat): Who;
  listCards(cards: readonly Card[]): string;
}

/** The table knows no game. The app provides this, and each game draws its own part. */
export const GameUis = createContext<(game: GameId) => GameUi>(() => {
  throw new Error('The app has given the table no games');
});

/** What each seat has chosen at an online table. Elsewhere only the reader has a choice. */
export const ChosenFaces = createContext<readonly (FaceId | null)[] | null>(null);

function useFaces(snapshot: Snapshot): FaceId[] {
  const chosen = use(ChosenFaces);
  const { face } = useSettings();
  const choiceOf = (seat: Seat): FaceId | null | undefined =>
    chosen ? chosen[seat] : seat === ownSeat(snapshot) ? face : null;
  return facesOf(snapshot.players.map((player, seat) => ({ ...player, face: choiceOf(seat) })));
}

export function useVoice(snapshot: Snapshot): Voice {
  const text = useText();
  const words = useWords();
  const game = gameIdOf(snapshot);
  const faces = useFaces(snapshot);
  const nameOf = (seat: Seat): string => snapshot.players[seat]?.name || text.common.you;
  return {
    language: useLanguage(),
    game,
    ui: use(GameUis)(game),
    text,
    words,
    nameOf,
    faceOf: (seat) => at(faces, seat),
    who: (seat) => (seat === ownSeat(snapshot) ? null : nameOf(seat)),
    listCards: (cards) => words.list(cards.map(words.card)),
  };
}

/** How a pass or an exchange stands. */
export interface Swap {
  readonly prompt: string;
  readonly button: string;
  readonly most: number;
  readonly ready: boolean;
  /** True once the button is the likely next step. */
  readonly urged: boolean;
}

/** The pass or the exchange. */
interface SwapUi<T extends GameTypes> {
  /** True until all have swapped. */
  isOn(snapshot: Snapshot<T>): boolean;
  offer(snapshot: Snapshot<T>, chosen: number, voice: Voice): Swap;
  /** What lies in the middle meanwhile. */
  centre(snapshot: Snapshot<T>, voice: Voice): ReactNode;
  /** The cards that the seat got, and from where. */
  gained(snapshot: Snapshot<T>): { readonly cards: readonly Card[]; readonly from: Spot };
  flights(snapshot: Snapshot<T>, seat: Seat, count: number): Flight[];
  /** For a replay: the swap that was just made, and the one that comes, with its cards in sight or not. */
  tellMade(seat: Seat, count: number, voice: Voice): string;
  tellComing(view: T['view'], inSight: boolean, voice: Voice): string;
}

export interface SectionText {
  readonly title: string;
  /** False stands for one that does not hold under the rules in force. */
  readonly paragraphs: readonly (string | false)[];
  /** Where tradition is silent, what Stikk has chosen. */
  readonly chosen?: string | false;
  readonly captions?: readonly string[];
}

/** What a page of rules must be true of. */
export interface RulesInForce<Rules = GameTypes['rules']> {
  readonly rules: Rules;
  /** Only where the match has a set number of deals in place of the rules' own end. */
  readonly dealCount?: number | undefined;
}

export interface RulesPage<Rules = GameTypes['rules']> {
  /** By section. Each needs a caption. */
  readonly pictures: Record<string, readonly { cards: readonly Card[]; marked?: Card }[]>;
  sections(inForce: RulesInForce<Rules>, language: Language): Record<string, SectionText>;
}

/** A card that deserves a moment. It is shown for as long as that card lies in the middle. */
export interface Highlight {
  readonly text: string;
  readonly sign: ReactNode;
  readonly tune: Tune;
  /** Drawn behind the cards. */
  readonly scenery?: ReactNode;
}

export interface OptionText {
  readonly label: string;
  readonly values?: Readonly<Record<string, string>>;
}

/** What one game adds to the common table. */
export interface GameUi<T extends GameTypes = GameTypes> {
  readonly text: Translated<{
    readonly about: string;
    readonly options: Readonly<Record<Exclude<keyof T['rules'], 'tie'>, OptionText>>;
  }>;
  fetchRules(): Promise<RulesPage<T['rules']>>;
  /** The options that say when a match ends, beside `tie`. */
  readonly lengthOptions?: readonly string[];
  readonly swap?: SwapUi<T>;
  dealer(snapshot: Snapshot<T>): Seat;
  /** What is worth telling of a new deal or a swap that just happened. */
  news?(snapshot: Snapshot<T>, voice: Voice): string | null;
  /** What the sighted see on the table after this event, in words for a screen reader. */
  aloud?(snapshot: Snapshot<T>, voice: Voice): string | null;
  /** What the view's last play brought about. */
  highlight?(view: T['view'], voice: Voice): Highlight | null;
  /** Without it, "The rest are mine" is never offered. */
  claimTerms?(view: T['view']): ClaimTerms;
  /** Which of the cards taken lie face up by their winner, the weightiest last. */
  countingCards?(view: T['view'], taken: readonly Card[]): Card[];
  /** The number of tricks that points are counted from, if there is one. */
  readonly mark?: number;
  trickNote?(snapshot: Snapshot<T>, trick: readonly Play[], voice: Voice): string | null;
  goal(rules: T['rules'], language: Language): string;
  /** What this deal asks for, where that differs from deal to deal. */
  aim?(view: T['view'], language: Language): string;
  /** The state of the deal, as `Fact` items. */
  facts(snapshot: Snapshot<T>, voice: Voice): ReactNode;
  /** What a seat has taken in this deal. */
  tally(snapshot: Snapshot<T>, seat: Seat, gathered: readonly Play[], voice: Voice): ReactNode;
  /** What sets a deal apart on the score sheet. */
  dealMark?(outcome: T['outcome'], voice: Voice): ReactNode;
  pointsNote?(outcome: T['outcome'], seat: Seat, voice: Voice): ReactNode;
  /** Shown above the score sheet after a remarkable deal. */
  event?(outcome: T['outcome'], voice: Voice): ReactNode;
}
