import './table.css';
import './table-sizes.css';
import { BookOpen, ClipboardList, Eye, House, Settings, Undo2 } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Link } from 'wouter';
import type { Choice } from '../../engine/game.ts';
import { allSeats } from '../../engine/seats.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import { ScreenTitle } from '../ui/ScreenTitle.tsx';
import type { Company } from './company.ts';
import { DealEnd } from './DealEnd.tsx';
import { Flights } from './Flights.tsx';
import { uiOf } from './game-uis.ts';
import { PlayArea } from './PlayArea.tsx';
import { SeatPlate } from './SeatPlate.tsx';
import { gameIdOf, gatheredPlays, type Scene } from './scene.ts';
import { type TableDialog, TableDialogs } from './TableDialogs.tsx';
import { ToolButton } from './ToolButton.tsx';
import { useVoice } from './voice.ts';

export interface TableControls {
  act(decision: number, choice: Choice): void;
  undo?(decision: number): void;
  /** Given where hints are allowed, and called when one is shown. */
  noteHint?(): void;
  nextDeal(): void;
  /** Null for one who cannot ask for a rematch. */
  readonly rematch: ((snapshot: Snapshot) => void) | null;
}

interface Props {
  readonly scene: Scene;
  readonly controls: TableControls;
  readonly notice: ReactNode;
  readonly company?: Company;
  /** Ways to look back, on the sheet that ends a deal. */
  readonly lookBack?: ReactNode;
}

const DOUBLE_TAP_MS = 500;

export function TableScreen({ scene, controls, notice, company, lookBack }: Props): ReactNode {
  const { snapshot, phase } = scene;
  const { winners } = snapshot;
  const { rematch } = controls;
  const voice = useVoice(snapshot);
  const { text, words } = voice;
  const [dialog, setDialog] = useState<{ open: TableDialog; scene: Scene } | null>(null);
  const [resultHidden, setResultHidden] = useState(false);
  const gameName = words.games[gameIdOf(snapshot)];
  const show = (open: TableDialog) => (): void => setDialog({ open, scene });

  const lastUndo = useRef(Number.NEGATIVE_INFINITY);

  function undo(): void {
    const isDoubleTap = performance.now() - lastUndo.current < DOUBLE_TAP_MS;
    lastUndo.current = performance.now();
    if (!isDoubleTap) controls.undo?.(snapshot.decision);
  }

  return (
    <>
      <main className="table on-felt" data-seats={snapshot.players.length} data-phase={phase}>
        {notice}
        <div className="table-head">
          <Link href="/" className="button plain tool">
            <House />
            <span>{text.common.home}</span>
          </Link>
          <ScreenTitle title={company?.call ? `${company.call} – ${gameName}` : gameName}>
            {gameName} <span>{text.common.deal(snapshot.dealIndex + 1)}</span>
          </ScreenTitle>
        </div>
        <div className="table-tools">
          <ToolButton icon={ClipboardList} label={text.table.scores} onClick={show('scores')} />
          <ToolButton icon={BookOpen} label={text.common.rules} onClick={show('rules')} />
          <ToolButton icon={Settings} label={text.table.options} onClick={show('settings')} />
        </div>
        <ul className="facts">{uiOf(snapshot).facts(snapshot, voice)}</ul>
        {allSeats(snapshot.players.length).map((seat) => (
          <SeatPlate key={seat} scene={scene} seat={seat}>
            {company?.bySeat(seat)}
          </SeatPlate>
        ))}
        <PlayArea
          scene={scene}
          sent={company?.sent ?? null}
          act={(choice) => controls.act(snapshot.decision, choice)}
        />
        {snapshot.spectating && company?.gallery}
        {winners && resultHidden && (
          <div className="centre">
            <button type="button" className="button primary" onClick={() => setResultHidden(false)}>
              {text.table.result}
            </button>
          </div>
        )}
        <div className="table-undo">
          {company?.tool ?? (
            <ToolButton
              icon={Undo2}
              label={text.table.undo}
              enabled={scene.canUndo}
              onClick={undo}
            />
          )}
        </div>
        <div className="table-last">
          <ToolButton
            icon={Eye}
            label={text.table.lastTrick}
            enabled={gatheredPlays(scene).length > 0}
            onClick={show('last-trick')}
          />
        </div>
        <Flights scene={scene} />
      </main>
      {dialog && <TableDialogs {...dialog} onClose={() => setDialog(null)} />}
      {phase === 'scoring' && !dialog && !company?.hasDialog && !resultHidden && (
        <DealEnd
          snapshot={snapshot}
          onContinue={winners ? rematch && (() => rematch(snapshot)) : controls.nextDeal}
          onClose={winners ? () => setResultHidden(true) : controls.nextDeal}
        >
          {company?.onSheet}
          {lookBack}
        </DealEnd>
      )}
    </>
  );
}
