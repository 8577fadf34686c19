import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Snapshot } from '../../table/snapshot.ts';
import { useSettings } from '../settings/store.ts';
import { termsFrom, useStartMatch } from '../solo/useStartMatch.ts';
import { uiOf } from '../table/game-uis.ts';
import { ScoreSheet } from '../table/ScoreSheet.tsx';
import { gameIdOf } from '../table/scene.ts';
import { useVoice } from '../table/voice.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { useLearnText } from './text/useLearnText.ts';

interface Props {
  readonly snapshot: Snapshot;
  /** False if the learner has skipped to here, and may still go back. */
  readonly isOver: boolean;
  onClose(): void;
}

export function SummingUp({ snapshot, isOver, onClose }: Props): ReactNode {
  const text = useLearnText();
  const voice = useVoice(snapshot);
  const settings = useSettings();
  const startMatch = useStartMatch(true);
  const game = gameIdOf(snapshot);
  const name = voice.words.games[game];
  const [outcome] = snapshot.outcomes;
  const actions = (
    <>
      <button
        type="button"
        className="button primary large"
        onClick={() => startMatch(termsFrom(settings, game))}
      >
        {voice.text.home.playNow}
      </button>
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
      {isOver && outcome && uiOf(snapshot).event?.(outcome, voice)}
      {isOver && <ScoreSheet snapshot={snapshot} showsLatest={false} />}
      <ul className="summing-up">
        {text.summary[game].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <p className="quiet">{text.opponents(voice.words.levels[settings.level])}</p>
    </Dialog>
  );
}
