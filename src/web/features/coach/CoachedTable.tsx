import { type ComponentType, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { at } from '../../../cards/at.ts';
import type { Card } from '../../../cards/card.ts';
import { standingAfter } from '../../../coach/decisions.ts';
import type { Hint } from '../../../coach/types.ts';
import { cardsOf } from '../../../engine/actions.ts';
import type { Choice, Request, Turn } from '../../../engine/game.ts';
import { GAMES, type GameId } from '../../../games/list.ts';
import type { Snapshot } from '../../../table/snapshot.ts';
import { decisionOf, gameIdOf, gameOf } from '../../table/scene.ts';
import type { HintSlots } from '../../table/slots.ts';
import { type TableProps, TableScreen } from '../../table/TableScreen.tsx';
import { useText } from '../../ui/text/useText.ts';
import type { AdviceProps } from './Advice.tsx';

interface Advised {
  readonly choice: Choice;
  /** Null while the choice is only a guess. */
  readonly hint: Hint | null;
  readonly Advice: ComponentType<AdviceProps>;
}

interface Question {
  readonly decision: string;
  readonly answer: Advised | 'coming' | 'failed';
  readonly open: boolean;
  /** The marked cards. A new list chooses them anew for a pass or an exchange. */
  readonly cards: readonly Card[] | null;
}

/** A player who has pondered this long may soon ask. One who never does is spared the loading. */
const PONDER_MS = 1500;

function prepare(game: GameId): void {
  const coach = import('./client.ts').then(({ prepareCoach }) => prepareCoach(game));
  // A failure is told if a hint is asked for.
  void Promise.allSettled([coach, import('./Advice.tsx')]);
}

/** The coach and its words are fetched when they are first wanted. */
async function find(request: Request, tell: (advised: Advised) => void): Promise<void> {
  const [{ askHint }, { Advice }] = await Promise.all([
    import('./client.ts'),
    import('./Advice.tsx'),
  ]);
  let isSure = false;
  // The guess comes by another channel, and so may come last.
  const hint = await askHint(request, (choice) => isSure || tell({ choice, hint: null, Advice }));
  isSure = true;
  tell({ choice: at(hint.alternatives, 0).choice, hint, Advice });
}

function requestAt(snapshot: Snapshot, turn: Turn): Request {
  const { view, dealCount, outcomes } = snapshot;
  const terms = { game: gameIdOf(snapshot), rules: view.rules, dealCount };
  const scores = outcomes.map(({ points }) => points);
  return { ...view, ...turn, ...standingAfter(terms, scores) };
}

/** A guess that is confirmed leaves alone what the player has chosen meanwhile. */
function answered(question: Question, answer: Question['answer']): Question {
  const cards = typeof answer === 'object' ? cardsOf(answer.choice) : null;
  const isSame = String(cards) === String(question.cards);
  return { ...question, answer, cards: isSame ? question.cards : cards };
}

/** A hint belongs to one decision. Once that is made or undone, it is neither shown nor noted. */
function useHint(snapshot: Snapshot, inPlay: boolean, onShown: () => void): HintSlots {
  const text = useText().table;
  const [latest, setQuestion] = useState<Question | null>(null);
  const turn = inPlay ? snapshot.turn : null;
  const decision = decisionOf(snapshot);
  const question = turn && latest?.decision === decision ? latest : null;
  const found = typeof question?.answer === 'object' ? question.answer : null;

  const game = gameIdOf(snapshot);
  const available = turn !== null && GAMES[game].hasCoach;
  useEffect(() => {
    if (!available) return;
    const timer = setTimeout(() => prepare(game), PONDER_MS);
    return () => clearTimeout(timer);
  }, [available, game]);

  const noteShown = useEffectEvent(onShown);
  useEffect(() => {
    if (found) noteShown();
  }, [found]);

  function settle(answer: Question['answer']): void {
    setQuestion((now) => (now?.decision === decision ? answered(now, answer) : now));
  }

  function ask(): void {
    if (!turn) return;
    if (question && question.answer !== 'failed') {
      setQuestion({ ...question, open: true, cards: question.cards && [...question.cards] });
      return;
    }
    setQuestion({ decision, answer: 'coming', open: true, cards: null });
    find(requestAt(snapshot, turn), settle).catch(() => settle('failed'));
  }

  const idle = { available, note: null, cards: null, remark: null, ask };
  if (!question?.open) return idle;
  if (!found) {
    return { ...idle, remark: question.answer === 'failed' ? text.noHint : text.hintComing };
  }
  const { choice, hint, Advice } = found;
  const close = (): void => setQuestion({ ...question, open: false });
  return {
    ...idle,
    note: <Advice choice={choice} hint={hint} snapshot={snapshot} onClose={close} />,
    cards: question.cards,
  };
}

/** The table with a hint button, if the game has a coach. `onHint` hears of each hint shown. */
export function CoachedTable({ onHint, ...table }: TableProps & { onHint(): void }): ReactNode {
  const { snapshot, phase } = table.scene;
  const hint = useHint(snapshot, phase === 'live' && !table.practice?.holdsPlay, onHint);
  return <TableScreen {...table} hint={gameOf(snapshot).hasCoach ? hint : undefined} />;
}
