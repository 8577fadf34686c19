import './learn.css';
import { SkipForward } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import type { GameId } from '../../games/list.ts';
import { Shuffling } from '../table/Shuffling.tsx';
import { type TableControls, TableScreen } from '../table/TableScreen.tsx';
import { ToolButton } from '../table/ToolButton.tsx';
import { holdsPlay } from './guide.ts';
import { IdeaNote } from './IdeaNote.tsx';
import { SummingUp } from './SummingUp.tsx';
import { useLearnText } from './text/useLearnText.ts';
import { useGuidedDeal } from './useGuidedDeal.ts';

/** A lesson has one deal and is not kept, so it needs no next deal and no mark for hints. */
function doNothing(): void {}

export default function LearnScreen({ game }: { readonly game: GameId }): ReactNode {
  const text = useLearnText();
  const [, navigate] = useLocation();
  const { shown, next, act } = useGuidedDeal(game);
  const [skipping, setSkipping] = useState(false);
  if (!shown) return <Shuffling />;

  const { scene, idea } = shown;
  const isOver = scene.phase === 'scoring';
  const controls: TableControls = { act, noteHint: doNothing, nextDeal: doNothing, rematch: null };
  const lesson = {
    subtitle: text.subtitle,
    tool: <ToolButton icon={SkipForward} label={text.skip} onClick={() => setSkipping(true)} />,
    note: idea && <IdeaNote idea={idea} snapshot={scene.snapshot} onNext={next} />,
    holdsPlay: holdsPlay(idea),
  };
  return (
    <div className="lesson" data-target={idea?.target}>
      <TableScreen scene={scene} controls={controls} notice={null} lesson={lesson} />
      {(isOver || skipping) && (
        <SummingUp
          snapshot={scene.snapshot}
          isOver={isOver}
          onClose={() => (isOver ? navigate('/') : setSkipping(false))}
        />
      )}
    </div>
  );
}
