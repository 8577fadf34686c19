import {
  type ComponentType,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useMemo,
  useState,
} from 'react';
import { at } from '../../../cards/at.ts';
import type { Hint } from '../../../coach/types.ts';
import { cardsOf } from '../../../engine/actions.ts';
import type { Request } from '../../../engine/game.ts';
import { GAMES, type GameId } from '../../../games/list.ts';
import type { Snapshot } from '../../../table/snapshot.ts';
import { decisionOf, gameIdOf, gameOf } from '../../table/scene.ts';
import type { HintSlots } from '../../table/slots.ts';
import { type TableProps, TableScreen } from '../../table/TableScreen.tsx';
import { useText } from '../../ui/text/useText.ts';
import type { AdviceProps } from './Advice.tsx';

interface Advised {
  readonly hint: Hint;
  readonly Advice: ComponentType<AdviceProps>;
}

interface Question {
  readonly decision: string;
  readonly answer: Advised | 'coming' | 'failed';
  readonly open: boolean;
}

/** A player who has pondered this long may soon ask. One who never does is spared the loading. */
const PONDER_MS = 1500;

function prepare(game: GameId): void {
  const coach = import('./client.ts').then(({ prepareCoach }) => prepareCoach(game));
  // A failure is told if a hint is asked for.
  void Promise.allSettled([coach, import('./Advice.tsx')]);
}

/** The coach and its words are fetched when they are first wanted. */
async function find(request: Request): Promise<Advised> {
  const [hint, { Advice }] = await Promise.all([
    import('./client.ts').then(({ askHint }) => askHint(request)),
    import('./Advice.tsx'),
  ]);
  return { hint, Advice };
}

/** A hint belongs to one decision. Once that is made or undone, it is neither shown nor noted. */
function useHint(snapshot: Snapshot, inPlay: boolean, onShown: () => void): HintSlots {
  const text = useText().table;
  const [latest, setQuestion] = useState<Question | null>(null);
  const turn = inPlay ? snapshot.turn : null;
  const decision = decisionOf(snapshot);
  const question = turn && latest?.decision === decision ? latest : null;
  const found = typeof question?.answer === 'object' ? question.answer : null;

  const cards = useMemo(() => {
    if (typeof question?.answer !== 'object') return null;
    return [...cardsOf(at(question.answer.hint.alternatives, 0).choice)];
  }, [question]);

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

  const idle = { available, note: null, cards: null, remark: null, ask };
  if (!question?.open) return idle;
  if (!found) {
    return { ...idle, remark: question.answer === 'failed' ? text.noHint : text.hintComing };
  }
  const { hint, Advice } = found;
  const close = (): void => setQuestion({ ...question, open: false });
  return {
    ...idle,
    note: <Advice hint={hint} snapshot={snapshot} onClose={close} />,
    cards,
  };
}

/** The table with a hint button, if the game has a coach. `onHint` hears of each hint shown. */
export function CoachedTable({ onHint, ...table }: TableProps & { onHint(): void }): ReactNode {
  const { snapshot, phase } = table.scene;
  const hint = useHint(snapshot, phase === 'live' && !table.practice?.holdsPlay, onHint);
  return <TableScreen {...table} hint={gameOf(snapshot).hasCoach ? hint : undefined} />;
}
