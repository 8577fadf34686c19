import { type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'wouter';
import { levelIn } from '../../../games/list.ts';
import type { Snapshot } from '../../../table/snapshot.ts';
import type { LessonText } from '../../games/common/game.ts';
import { useSettings } from '../../platform/settings.ts';
import { useVoice } from '../../table/game-ui.ts';
import { LastTrickFold } from '../../table/LastTrick.tsx';
import { ScoreSheet } from '../../table/ScoreSheet.tsx';
import { gameIdOf } from '../../table/scene.ts';
import { TableNote } from '../../table/TableNote.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useSingleTap } from '../../ui/timing.ts';
import { termsFrom, useStartMatch } from '../solo/matches.ts';
import type { Idea } from './guide.ts';
import { useLearnText } from './text.ts';

interface IdeaNoteProps {
  readonly idea: Idea;
  readonly ideas: LessonText['ideas'];
  readonly snapshot: Snapshot;
  onNext(): void;
}

export function IdeaNote({ idea, ideas, snapshot, onNext }: IdeaNoteProps): ReactNode {
  const text = useLearnText();
  const voice = useVoice(snapshot);
  const wording = ideas[idea.name];
  const next = useSingleTap(onNext);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!idea.isTask) button.current?.focus();
  }, [idea]);

  const action = !idea.isTask && (
    <Button ref={button} kind="primary" onClick={next}>
      {text.next}
    </Button>
  );
  return (
    <TableNote title={wording?.title} actions={action}>
      <p>{wording?.body(idea.facts, voice)}</p>
    </TableNote>
  );
}

interface SummingUpProps {
  readonly snapshot: Snapshot;
  readonly summary: readonly string[];
  /** False if the learner has skipped to here, and may still go back. */
  readonly isOver: boolean;
  onClose(): void;
}

export function SummingUp({ snapshot, summary, isOver, onClose }: SummingUpProps): ReactNode {
  const text = useLearnText();
  const voice = useVoice(snapshot);
  const settings = useSettings();
  const startMatch = useStartMatch(true);
  const game = gameIdOf(snapshot);
  const name = voice.words.games[game];
  const [outcome] = snapshot.outcomes;
  const actions = (
    <>
      <Button kind="primary large" onClick={() => startMatch(termsFrom(settings, game))}>
        {voice.text.home.playNow}
      </Button>
      <Link href={`/new/${game}`} replace className="button">
        {voice.text.home.setUp}
      </Link>
    </>
  );
  return (
    <Dialog
      title={isOver ? text.done(name) : text.inShort(name)}
      actions={actions}
      onClose={onClose}
    >
      {isOver && outcome && voice.ui.event?.(outcome, voice)}
      {isOver && <ScoreSheet snapshot={snapshot} />}
      <ul className="summing-up">
        {summary.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <p className="quiet">{text.opponents(voice.words.levels[levelIn(game, settings.level)])}</p>
      {isOver && <LastTrickFold snapshot={snapshot} />}
    </Dialog>
  );
}
