import './table.css';
import './table-sizes.css';
import { BookOpen, ClipboardList, Eye, House, Lightbulb, Settings, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { Choice } from '../../engine/game.ts';
import { allSeats } from '../../engine/seats.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import { useHint } from '../hint/useHint.tsx';
import { ScreenTitle } from '../ui/ScreenTitle.tsx';
import type { Company } from './company.ts';
import { DealEnd } from './DealEnd.tsx';
import { Flights } from './Flights.tsx';
import { uiOf } from './game-uis.ts';
import type { Lesson } from './lesson.ts';
import { PlayArea } from './PlayArea.tsx';
import { SeatPlate } from './SeatPlate.tsx';
import { gameIdOf, gatheredPlays, type Scene } from './scene.ts';
import { type TableDialog, TableDialogs } from './TableDialogs.tsx';
import { ToolButton } from './ToolButton.tsx';
import { useSingleTap } from './useSingleTap.ts';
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
  readonly lesson?: Lesson;
}

export function TableScreen(props: Props): ReactNode {
  const { scene, controls, notice, company, lookBack, lesson } = props;
  const { snapshot, phase } = scene;
  const { winners } = snapshot;
  const { rematch } = controls;
  const voice = useVoice(snapshot);
  const { text, words } = voice;
  const [dialog, setDialog] = useState<{ open: TableDialog; scene: Scene } | null>(null);
  const [resultHidden, setResultHidden] = useState(false);
  const gameName = words.games[gameIdOf(snapshot)];
  const show = (open: TableDialog) => (): void => setDialog({ open, scene });
  const undo = useSingleTap(() => controls.undo?.(snapshot.decision));
  const held = lesson?.holdsPlay ?? false;
  const hint = useHint(snapshot, phase === 'live' && !held, controls.noteHint);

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
            {gameName} <span>{lesson?.subtitle ?? text.common.deal(snapshot.dealIndex + 1)}</span>
          </ScreenTitle>
        </div>
        <div className="table-tools">
          {lesson?.tool ?? (
            <ToolButton icon={ClipboardList} label={text.table.scores} onClick={show('scores')} />
          )}
          <ToolButton icon={BookOpen} label={text.common.rules} onClick={show('rules')} />
          <ToolButton icon={Settings} label={text.settings.title} onClick={show('settings')} />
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
          note={hint.note ?? lesson?.note}
          remark={hint.remark}
          hinted={hint.cards}
          held={held}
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
          {company?.tool}
          {controls.undo && (
            <ToolButton
              icon={Undo2}
              label={text.table.undo}
              enabled={scene.canUndo}
              onClick={undo}
            />
          )}
          {controls.noteHint && (
            <ToolButton
              icon={Lightbulb}
              label={text.table.hint}
              enabled={hint.available}
              onClick={hint.ask}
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
      {phase === 'scoring' && !dialog && !company?.hasDialog && !lesson && !resultHidden && (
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
