import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Rating } from '../../../coach/types.ts';
import { cardsOf } from '../../../engine/actions.ts';
import type { Choice } from '../../../engine/game.ts';
import { keepChosen } from '../../table/chosen-cards.ts';
import { ToolButton } from '../../table/parts.tsx';
import { gameIdOf, type Scene } from '../../table/scene.ts';
import { TableNote } from '../../table/TableNote.tsx';
import { TableScreen } from '../../table/TableScreen.tsx';
import { Button } from '../../ui/Button.tsx';
import { useSingleTap } from '../../ui/timing.ts';
import { More, NoteButton } from '../coach/Advice.tsx';
import { askCoach } from '../coach/client.ts';
import { ChoiceNames, Why } from '../coach/Explanation.tsx';
import { useHintText } from '../coach/text.ts';
import { useCoach } from '../coach/useCoach.ts';
import type { PuzzlePosition } from './position.ts';
import { SoFar } from './SoFar.tsx';
import { usePracticeText } from './text.ts';

/** The choice that was made is rated too, as what it missed is the puzzle's point. */
function useRatings(
  { decision }: PuzzlePosition,
  answer: Choice | null,
): readonly [first: Rating, answer: Rating] | 'failed' | null {
  const rateFirst = useMemo(() => {
    let first: Promise<Rating> | undefined;
    return (): Promise<Rating> => {
      first ??= askCoach((coach) => coach.rate(decision));
      return first.catch((error) => {
        first = undefined;
        throw error;
      });
    };
  }, [decision]);
  // A failure is told once an answer is given.
  useEffect(() => void rateFirst().catch(() => {}), [rateFirst]);

  const rateBoth = useCallback(() => {
    const chosen = answer ?? decision.chosen;
    return Promise.all([rateFirst(), askCoach((coach) => coach.rate({ ...decision, chosen }))]);
  }, [rateFirst, decision, answer]);
  return useCoach(answer && rateBoth);
}

interface Props {
  readonly position: PuzzlePosition;
  readonly subtitle: string;
  /** On the button that follows the answer. */
  readonly onward: string;
  /** Hears of each verdict. To be shown the answer is to be wrong. */
  onAnswer?(isRight: boolean): void;
  onOnward(): void;
  onLeave(): void;
}

/** Asks for one decision at the real table, and tells the answer only afterwards. */
export function PuzzleTable(props: Props): ReactNode {
  const { position, subtitle, onward, onAnswer, onOnward, onLeave } = props;
  const { snapshot, decision, swap } = position;
  const { puzzle: text } = usePracticeText();
  const coachText = useHintText();
  const [given, setGiven] = useState<{ choice: Choice; isShown: boolean } | null>(null);
  const [looksBack, setLooksBack] = useState(false);
  const ratings = useRatings(position, given?.choice ?? null);
  const [first, rating] = typeof ratings === 'object' && ratings ? ratings : [];
  const isRight = rating && !rating.mistake && !given?.isShown;
  const goOn = useSingleTap(onOnward);
  const leave = useSingleTap(onLeave);

  const tell = useEffectEvent(() => onAnswer?.(Boolean(isRight)));
  useEffect(() => void (rating && tell()), [rating]);
  // The next puzzle has the same address, and must start with nothing chosen.
  useEffect(() => () => keepChosen('', []), []);

  const shown = given?.isShown ? first?.best : undefined;
  const answer = useMemo(() => (shown ? [...cardsOf(shown)] : null), [shown]);
  const scene = useMemo(
    (): Scene => ({ snapshot, phase: 'live', animated: false, hurried: false, canUndo: false }),
    [snapshot],
  );

  /** An answer stands until it has been judged, or a wrong one could be taken back unseen. */
  function give(choice: Choice, isShown: boolean): void {
    if (!given || ratings) setGiven({ choice, isShown });
  }

  function question(): ReactNode {
    const show = (): void => give({ ...decision.chosen }, true);
    const title = rating ? text.wrong : text.asks[decision.request.ask];
    return (
      <TableNote title={title} actions={<Button onClick={show}>{text.show}</Button>}>
        {given && !ratings && <p>{coachText.thinking}</p>}
        {ratings === 'failed' && <p>{coachText.failed}</p>}
        {rating && (
          <p>
            <ChoiceNames choice={rating.chosen} /> {text.isWorse}
          </p>
        )}
        {decision.request.dealsLeft === 0 && !given && <p>{text.lastDeal}</p>}
        {snapshot.view.plays.length >= snapshot.players.length && (
          <NoteButton label={text.soFar} onClick={() => setLooksBack(true)} />
        )}
      </TableNote>
    );
  }

  function solution({ best, mistake, idea }: Rating): ReactNode {
    const grounds = mistake && { game: gameIdOf(snapshot), best, reason: mistake, idea };
    const next = (
      <Button kind="primary" onClick={goOn}>
        {onward}
      </Button>
    );
    return (
      <TableNote title={isRight ? text.right : text.answer} actions={next}>
        {isRight && rating && (
          <p>
            <ChoiceNames choice={rating.chosen} /> {text.isGood}
          </p>
        )}
        {!isRight && (
          <p>
            {text.coachs} <ChoiceNames choice={best} />
          </p>
        )}
        {grounds ? <Why {...grounds} /> : <p>{text.noMistake}</p>}
        {grounds && <More {...grounds} />}
      </TableNote>
    );
  }

  const practice = {
    subtitle,
    tool: <ToolButton icon={ArrowLeft} label={text.back} onClick={leave} />,
    note: first && (isRight || given?.isShown) ? solution(first) : question(),
    holdsPlay: false,
    answer,
  };
  const controls = {
    act: (_: number, choice: Choice) => give(choice, false),
    nextDeal: onOnward,
    rematch: null,
  };
  return (
    <>
      <TableScreen scene={scene} controls={controls} notice={null} practice={practice} />
      {looksBack && <SoFar snapshot={snapshot} swap={swap} onClose={() => setLooksBack(false)} />}
    </>
  );
}
