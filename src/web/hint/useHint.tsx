import { type ComponentType, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { at } from '../../cards/at.ts';
import type { Card } from '../../cards/card.ts';
import type { Hint } from '../../coach/types.ts';
import type { Request } from '../../engine/game.ts';
import type { GameId } from '../../games/list.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import { gameIdOf } from '../table/scene.ts';
import { cardsOf } from '../table/useChoosing.ts';
import { useText } from '../text/useText.ts';
import type { AdviceProps } from './Advice.tsx';

interface Found {
  readonly hint: Hint;
  readonly Advice: ComponentType<AdviceProps>;
}

interface Question {
  readonly decision: string;
  readonly answer: Found | 'coming' | 'failed';
  readonly open: boolean;
}

interface Hinting {
  readonly available: boolean;
  /** What the table should show and mark. */
  readonly note: ReactNode;
  readonly cards: readonly Card[];
  /** For the status line, while there is no advice to show. */
  readonly remark: string | null;
  ask(): void;
}

/** A player who has pondered this long may soon ask. One who never does is spared the loading. */
const PONDER_MS = 1500;

function prepare(game: GameId): void {
  const coach = import('../coach/client.ts').then(({ prepareCoach }) => prepareCoach(game));
  // A failure is told if a hint is asked for.
  void Promise.allSettled([coach, import('./Advice.tsx')]);
}

/** The coach and its words are fetched when they are first wanted. */
async function find(request: Request): Promise<Found> {
  const [hint, { Advice }] = await Promise.all([
    import('../coach/client.ts').then(({ askHint }) => askHint(request)),
    import('./Advice.tsx'),
  ]);
  return { hint, Advice };
}

/** A hint belongs to one decision. Once that is made or undone, it is neither shown nor noted. */
export function useHint(snapshot: Snapshot, inPlay: boolean, onShown?: () => void): Hinting {
  const text = useText().table;
  const [latest, setQuestion] = useState<Question | null>(null);
  const turn = inPlay ? snapshot.turn : null;
  const decision = `${snapshot.dealIndex} ${snapshot.decision}`;
  const question = turn && latest?.decision === decision ? latest : null;
  const found = typeof question?.answer === 'object' ? question.answer : null;

  const game = gameIdOf(snapshot);
  const available = turn !== null && onShown !== undefined;
  useEffect(() => {
    if (!available) return;
    const timer = setTimeout(() => prepare(game), PONDER_MS);
    return () => clearTimeout(timer);
  }, [available, game]);

  const noteShown = useEffectEvent(() => onShown?.());
  useEffect(() => {
    if (found) noteShown();
  }, [found]);

  function settle(answer: Question['answer']): void {
    setQuestion((now) => (now?.decision === decision ? { ...now, answer } : now));
  }

  function ask(): void {
    if (!turn) return;
    if (question && question.answer !== 'failed') {
      setQuestion({ ...question, open: true });
      return;
    }
    setQuestion({ decision, answer: 'coming', open: true });
    find({ ...snapshot.view, ...turn }).then(settle, () => settle('failed'));
  }

  const idle = { available, note: null, cards: [], remark: null, ask };
  if (!question?.open) return idle;
  if (!found) {
    return { ...idle, remark: question.answer === 'failed' ? text.noHint : text.hintComing };
  }
  const { hint, Advice } = found;
  const close = (): void => setQuestion({ ...question, open: false });
  return {
    ...idle,
    note: <Advice hint={hint} snapshot={snapshot} onClose={close} />,
    cards: cardsOf(at(hint.alternatives, 0).choice),
  };
}
