import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useLocation } from 'wouter';
import { at } from '../../../cards/at.ts';
import type { LineOrigin } from '../../../solo/news.ts';
import type { Snapshot } from '../../../table/snapshot.ts';
import { matchPath } from '../../platform/addresses.ts';
import { askSolo } from '../../platform/services.ts';
import { useWayBack } from '../../platform/useWayBack.ts';
import { useVoice } from '../../table/game-ui.ts';
import { LastTrickFold } from '../../table/LastTrick.tsx';
import { ToolButton } from '../../table/parts.tsx';
import { ScoreTable } from '../../table/ScoreSheet.tsx';
import { gameOf, type Scene } from '../../table/scene.ts';
import type { TableControls } from '../../table/TableScreen.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useCrash } from '../../ui/problems.tsx';
import { CoachedTable } from '../coach/CoachedTable.tsx';
import { useReplayText } from './text.ts';

interface EndProps {
  readonly snapshot: Snapshot;
  /** What the deal gave when it was first played, by seat. */
  readonly before: readonly number[];
  onAgain(): void;
  onBack(): void;
}

function LineEnd({ snapshot, before, onAgain, onBack }: EndProps): ReactNode {
  const text = useReplayText().line;
  const voice = useVoice(snapshot);
  const outcome = at(snapshot.outcomes, 0);
  const { seat } = snapshot.view;
  const names = before.map((_, each) => voice.nameOf(each));
  const rise = at(outcome.points, seat) - at(before, seat);
  const gain = gameOf(snapshot).lowestWins ? -rise : rise;
  const verdict = gain > 0 ? text.better(gain) : text.worse(-gain);
  const rows = [
    { heading: text.before, points: before },
    { heading: text.now, points: outcome.points },
  ];
  const actions = (
    <>
      <Button kind="primary" onClick={onAgain}>
        {text.again}
      </Button>
      <Button onClick={onBack}>{text.back}</Button>
    </>
  );
  return (
    <Dialog title={gain === 0 ? text.level : verdict} actions={actions} onClose={onBack}>
      {voice.ui.event?.(outcome, voice)}
      <ScoreTable
        names={names}
        faces={before.map((_, each) => voice.faceOf(each))}
        rows={rows}
        rowsAre={text.points}
      />
      <p className="quiet">{text.untouched}</p>
      <LastTrickFold snapshot={snapshot} />
    </Dialog>
  );
}

interface Props {
  readonly id: string;
  readonly origin: LineOrigin;
  readonly scene: Scene;
  readonly controls: TableControls;
  onHint(): void;
}

/** The table for "Play from here": one deal, which ends beside its first result. */
export default function LineTable({ id, origin, scene, controls, onHint }: Props): ReactNode {
  const text = useReplayText();
  const [, navigate] = useLocation();
  const crash = useCrash();
  const leaving = useRef(false);

  /** A double tap would go two screens back, or start two lines. */
  const once = (leave: () => void) => (): void => {
    if (!leaving.current) leave();
    leaving.current = true;
  };
  const back = once(useWayBack(origin.replay));
  const again = once(() => {
    askSolo((solo) => solo.retryLine(id)).then(
      (next) => navigate(matchPath(next), { replace: true, state: history.state }),
      crash,
    );
  });

  const practice = {
    subtitle: origin.inSeatOf ? text.line.inSeatOf(origin.inSeatOf) : text.line.subtitle,
    tool: <ToolButton icon={ArrowLeft} label={text.title} onClick={back} />,
    note: null,
    holdsPlay: false,
  };
  return (
    <>
      <CoachedTable
        onHint={onHint}
        scene={scene}
        controls={controls}
        notice={null}
        practice={practice}
      />
      {scene.phase === 'scoring' && (
        <LineEnd snapshot={scene.snapshot} before={origin.points} onAgain={again} onBack={back} />
      )}
    </>
  );
}
