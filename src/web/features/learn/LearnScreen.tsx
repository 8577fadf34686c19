import './learn.css';
import { proxy } from 'comlink';
import { SkipForward } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import type { Choice } from '../../../engine/game.ts';
import type { GameId } from '../../../games/list.ts';
import type { LessonTable } from '../../../solo/lesson.ts';
import type { Snapshot } from '../../../table/snapshot.ts';
import type { Cue, Lesson } from '../../games/common/game.ts';
import { webGame } from '../../games/list.ts';
import { type Served, startLesson } from '../../platform/services.ts';
import { currentSettings } from '../../platform/settings.ts';
import { Director } from '../../table/director.ts';
import { WATCHED_CLOCK } from '../../table/motion.ts';
import { ToolButton } from '../../table/parts.tsx';
import { Shuffling } from '../../table/Shuffling.tsx';
import type { TableControls } from '../../table/TableScreen.tsx';
import { ProblemScreen, useCrash } from '../../ui/problems.tsx';
import { useFetched } from '../../ui/requests.tsx';
import { useCatalogue } from '../../ui/text/useText.ts';
import { CoachedTable } from '../coach/CoachedTable.tsx';
import { termsFrom } from '../solo/matches.ts';
import { Guide, type GuidedScene, holdsPlay } from './guide.ts';
import { IdeaNote, SummingUp } from './notes.tsx';
import { useLearnText } from './text.ts';

interface GuidedDeal {
  /** Null until the cards are dealt. */
  readonly shown: GuidedScene | null;
  next(): void;
  act(decision: number, choice: Choice): void;
}

/** Runs the lesson in a worker, which ends with the screen. */
function useGuidedDeal(game: GameId, cues: readonly Cue[]): GuidedDeal {
  const crash = useCrash();
  const [shown, show] = useState<GuidedScene | null>(null);
  const running = useRef<{ guide: Guide; lesson: Served<LessonTable> } | null>(null);

  useEffect(() => {
    const lesson = startLesson();
    const guide = new Guide(cues, WATCHED_CLOCK, show);
    const director = new Director(guide);
    const names = termsFrom(currentSettings(), game).players.map(({ name }) => name);
    const hear = proxy((snapshot: Snapshot) => director.receive(snapshot));
    // Stopping the worker rejects what it was asked, which is no fault.
    const fail = (error: unknown): void => {
      if (running.current?.lesson === lesson) crash(error);
    };
    lesson.ask((table) => table.start(game, names, hear)).catch(fail);
    running.current = { guide, lesson };
    return () => {
      running.current = null;
      lesson.stop();
    };
  }, [game, cues, crash]);

  return {
    shown,
    next: () => running.current?.guide.next(),
    act: (decision, choice) =>
      void running.current?.lesson.ask((table) => table.act(decision, choice)).catch(crash),
  };
}

/** A lesson has one deal and is not kept, so it needs no next deal and no mark for hints. */
function doNothing(): void {}

interface Props {
  readonly game: GameId;
  readonly lesson: Lesson;
}

function GuidedTable({ game, lesson }: Props): ReactNode {
  const { ideas, summary } = useCatalogue(lesson.text);
  const text = useLearnText();
  const [, navigate] = useLocation();
  const { shown, next, act } = useGuidedDeal(game, lesson.cues);
  const [skipping, setSkipping] = useState(false);
  if (!shown) return <Shuffling />;

  const { scene, idea } = shown;
  const isOver = scene.phase === 'scoring';
  const controls: TableControls = { act, nextDeal: doNothing, rematch: null };
  const practice = {
    subtitle: text.subtitle,
    tool: <ToolButton icon={SkipForward} label={text.skip} onClick={() => setSkipping(true)} />,
    note: idea && <IdeaNote idea={idea} ideas={ideas} snapshot={scene.snapshot} onNext={next} />,
    holdsPlay: holdsPlay(idea),
  };
  return (
    <div className="lesson" data-target={idea?.target}>
      <CoachedTable
        scene={scene}
        controls={controls}
        onHint={doNothing}
        notice={null}
        practice={practice}
      />
      {(isOver || skipping) && (
        <SummingUp
          snapshot={scene.snapshot}
          summary={summary}
          isOver={isOver}
          onClose={() => (isOver ? navigate('/') : setSkipping(false))}
        />
      )}
    </div>
  );
}

const NO_LESSON = async (): Promise<'none'> => 'none';

export default function LearnScreen({ game }: Pick<Props, 'game'>): ReactNode {
  const lesson = useFetched<Lesson | 'none'>(webGame(game).fetchLesson ?? NO_LESSON);
  if (lesson === 'none') return <ProblemScreen problem="no-page" />;
  return lesson ? <GuidedTable game={game} lesson={lesson} /> : <Shuffling />;
}
