import './beside.css';
import { Lightbulb } from 'lucide-react';
import { memo, type ReactNode, useRef } from 'react';
import { useText } from '../ui/text/useText.ts';
import { useVoice } from './game-ui.ts';
import { LastTrick } from './LastTrick.tsx';
import { type Saving, smallerText, useSavings } from './layout.ts';
import { goalLine } from './narration.ts';
import { ScoreSheet } from './ScoreSheet.tsx';
import { gatheredTricks, type Scene, settledOf } from './scene.ts';
import { NotePlace } from './TableNote.tsx';

/** The sheet beside the table has the latest deals, and "Scores" has them all. */
const DEALS_IN_SIGHT = 7;

function overflows(box: HTMLElement): boolean {
  const parts = [...box.querySelectorAll('.panel, .table-note')];
  const isTooWide = parts.some((part) => part.scrollWidth > part.clientWidth);
  return isTooWide || box.scrollHeight > box.clientHeight;
}

const SAVINGS: readonly Saving[] = [
  ['older-deals', overflows],
  ['asides', overflows],
  ['old-deals', overflows],
  ['last-trick', overflows],
  ...smallerText(overflows),
  ['sheet', overflows],
];

interface Props {
  readonly scene: Scene;
  readonly note: ReactNode;
  readonly hasCoach: boolean;
  /** A deal for practice is part of no match. */
  readonly hasGoal: boolean;
}

type PapersProps = Pick<Props, 'scene' | 'hasGoal'>;

function Papers({ scene, hasGoal }: PapersProps): ReactNode {
  const snapshot = settledOf(scene);
  const voice = useVoice(snapshot);
  const text = voice.text.table;
  return (
    <>
      <section className="panel beside-sheet">
        <h2>{text.scoreSheet}</h2>
        <ScoreSheet snapshot={snapshot} latest={DEALS_IN_SIGHT} />
        {hasGoal && <p className="quiet">{goalLine(snapshot, voice)}</p>}
      </section>
      <section className="panel beside-trick">
        <h2>{text.lastTrick}</h2>
        <LastTrick
          trick={gatheredTricks(scene).at(-1)}
          seats={snapshot.players.length}
          voice={voice}
        />
      </section>
    </>
  );
}

function shownOnPapers({ scene }: PapersProps): string {
  const { players, outcomes } = settledOf(scene);
  return JSON.stringify([players, outcomes, gatheredTricks(scene).at(-1)]);
}

/** They change once a trick, and the table with every card. */
const SteadyPapers = memo(Papers, (one, other) => shownOnPapers(one) === shownOnPapers(other));

/** What a large screen has room for: the score sheet, the last trick and the coach's words. */
export function Beside({ scene, note, hasCoach, hasGoal }: Props): ReactNode {
  const text = useText().table;
  const box = useRef<HTMLDivElement>(null);
  useSavings(box, SAVINGS, '.beside-sheet, .note-place');
  return (
    <div ref={box} className="beside">
      <SteadyPapers scene={scene} hasGoal={hasGoal} />
      <NotePlace>{note}</NotePlace>
      {hasCoach && !note && (
        <p className="quiet beside-coach">
          <Lightbulb />
          {text.coachWaits}
        </p>
      )}
    </div>
  );
}
