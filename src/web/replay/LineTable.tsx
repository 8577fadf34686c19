import '../table/score-sheet.css';
import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useLocation } from 'wouter';
import { at } from '../../cards/at.ts';
import { allSeats } from '../../engine/seats.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import { askSolo } from '../solo/client.ts';
import type { LineOrigin } from '../solo/news.ts';
import { uiOf } from '../table/game-uis.ts';
import { gameOf, type Scene } from '../table/scene.ts';
import { type TableControls, TableScreen } from '../table/TableScreen.tsx';
import { ToolButton } from '../table/ToolButton.tsx';
import { useVoice } from '../table/voice.ts';
import { signed } from '../text/format.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { useCrash } from '../ui/useCrash.ts';
import { useReplayText } from './text/useReplayText.ts';
import { leadsBack } from './way-back.ts';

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
  const seats = allSeats(before.length);
  const rise = at(outcome.points, seat) - at(before, seat);
  const gain = gameOf(snapshot).lowestWins ? -rise : rise;
  const verdict = gain > 0 ? text.better(gain) : text.worse(-gain);
  const rows = [
    { heading: text.before, points: before },
    { heading: text.now, points: outcome.points },
  ];
  const actions = (
    <>
      <button type="button" className="button primary" onClick={onAgain}>
        {text.again}
      </button>
      <button type="button" className="button" onClick={onBack}>
        {text.back}
      </button>
    </>
  );
  return (
    <Dialog title={gain === 0 ? text.level : verdict} actions={actions} onClose={onBack}>
      {uiOf(snapshot).event?.(outcome, voice)}
      <table className="score-sheet">
        <thead>
          <tr>
            <th scope="col">{text.points}</th>
            {seats.map((each) => (
              <th key={each} scope="col">
                <span>{voice.nameOf(each)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ heading, points }) => (
            <tr key={heading}>
              <th scope="row">{heading}</th>
              {seats.map((each) => (
                <td key={each}>{signed(at(points, each))}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="quiet">{text.untouched}</p>
    </Dialog>
  );
}

interface Props {
  readonly id: string;
  readonly origin: LineOrigin;
  readonly scene: Scene;
  readonly controls: TableControls;
}

/** The table for "Play from here": one deal, which ends beside its first result. */
export default function LineTable({ id, origin, scene, controls }: Props): ReactNode {
  const text = useReplayText();
  const [, navigate] = useLocation();
  const crash = useCrash();
  const leaving = useRef(false);

  /** A double tap would go two screens back, or start two lines. */
  const once = (leave: () => void) => (): void => {
    if (!leaving.current) leave();
    leaving.current = true;
  };
  const back = once(() => {
    if (leadsBack()) history.back();
    else navigate(origin.replay, { replace: true });
  });
  const again = once(() => {
    askSolo((solo) => solo.retryLine(id)).then(
      (next) => navigate(`/match/${next}`, { replace: true, state: history.state }),
      crash,
    );
  });

  const lesson = {
    subtitle: text.line.subtitle,
    tool: <ToolButton icon={ArrowLeft} label={text.title} onClick={back} />,
    note: null,
    holdsPlay: false,
  };
  return (
    <>
      <TableScreen scene={scene} controls={controls} notice={null} lesson={lesson} />
      {scene.phase === 'scoring' && (
        <LineEnd snapshot={scene.snapshot} before={origin.points} onAgain={again} onBack={back} />
      )}
    </>
  );
}
