import './table.css';
import './table-sizes.css';
import { BookOpen, ClipboardList, Eye, House, Lightbulb, Settings, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import type { Choice } from '../../engine/game.ts';
import { allSeats } from '../../engine/seats.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import { Button } from '../ui/Button.tsx';
import { ScreenTitle } from '../ui/Page.tsx';
import { useSingleTap } from '../ui/timing.ts';
import { DealEnd } from './DealEnd.tsx';
import { Flights, SeatPlate } from './felt.tsx';
import { useVoice } from './game-ui.ts';
import { PlayArea } from './PlayArea.tsx';
import { ToolButton } from './parts.tsx';
import { gatheredPlays, type Scene } from './scene.ts';
import type { HintSlots, OnlineSlots, PracticeSlots } from './slots.ts';
import { type TableDialog, TableDialogs } from './TableDialogs.tsx';

export interface TableControls {
  act(decision: number, choice: Choice): void;
  undo?(decision: number): void;

  nextDeal(): void;
  /** Null for one who cannot ask for a rematch. */
  readonly rematch: ((snapshot: Snapshot) => void) | null;
}

export interface TableProps {
  readonly scene: Scene;
  readonly controls: TableControls;
  readonly notice: ReactNode;
  readonly online?: OnlineSlots;
  /** Ways to look back, on the sheet that ends a deal. */
  readonly lookBack?: ReactNode;
  readonly practice?: PracticeSlots;
  readonly hint?: HintSlots | undefined;
}

export function TableScreen(props: TableProps): ReactNode {
  const { scene, controls, notice, online, lookBack, practice, hint } = props;
  const { snapshot, phase } = scene;
  const { winners } = snapshot;
  const { rematch } = controls;
  const voice = useVoice(snapshot);
  const { text, words } = voice;
  const [dialog, setDialog] = useState<{ open: TableDialog; scene: Scene } | null>(null);
  const [resultHidden, setResultHidden] = useState(false);
  const gameName = words.games[voice.game];
  const show = (open: TableDialog) => (): void => setDialog({ open, scene });
  const undo = useSingleTap(() => controls.undo?.(snapshot.decision));
  // Fetched now, the rules are at hand although the connection goes.
  useEffect(() => void voice.ui.fetchRules().catch(() => {}), [voice.ui]);
  const held = practice?.holdsPlay ?? false;
  const note = hint?.note ?? practice?.note ?? online?.note;
  const tools = [online?.tool, controls.undo, hint].filter(Boolean);

  return (
    <>
      <main
        className="table on-felt"
        data-seats={snapshot.players.length}
        data-phase={phase}
        data-note={Boolean(note)}
        data-two-tools={tools.length > 1}
      >
        {notice}
        <div className="table-head">
          <Link href="/" className="button plain tool">
            <House />
            <span>{text.common.home}</span>
          </Link>
          <ScreenTitle title={online?.call ? `${online.call} – ${gameName}` : gameName}>
            {gameName} <span>{practice?.subtitle ?? text.common.deal(snapshot.dealIndex + 1)}</span>
          </ScreenTitle>
        </div>
        <div className="table-tools">
          {practice?.tool ?? (
            <ToolButton icon={ClipboardList} label={text.table.scores} onClick={show('scores')} />
          )}
          <ToolButton icon={BookOpen} label={text.common.rules} onClick={show('rules')} />
          <ToolButton icon={Settings} label={text.settings.title} onClick={show('settings')} />
        </div>
        <ul className="facts">{voice.ui.facts(snapshot, voice)}</ul>
        {allSeats(snapshot.players.length).map((seat) => (
          <SeatPlate key={seat} scene={scene} seat={seat}>
            {online?.bySeat(seat)}
          </SeatPlate>
        ))}
        <PlayArea
          scene={scene}
          sent={online?.sent ?? null}
          note={note}
          remark={hint?.remark ?? null}
          hinted={hint?.cards ?? []}
          held={held}
          act={(choice) => controls.act(snapshot.decision, choice)}
        />
        {snapshot.spectating && online?.gallery}
        {winners && resultHidden && (
          <div className="centre">
            <Button kind="primary" onClick={() => setResultHidden(false)}>
              {text.table.result}
            </Button>
          </div>
        )}
        <div className="table-undo">
          {online?.tool}
          {controls.undo && (
            <ToolButton
              icon={Undo2}
              label={text.table.undo}
              enabled={scene.canUndo}
              onClick={undo}
            />
          )}
          {hint && (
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
      {phase === 'scoring' && !dialog && !online?.hasDialog && !practice && !resultHidden && (
        <DealEnd
          snapshot={snapshot}
          onContinue={winners ? rematch && (() => rematch(snapshot)) : controls.nextDeal}
          onClose={winners ? () => setResultHidden(true) : controls.nextDeal}
        >
          {online?.onSheet}
          {lookBack}
        </DealEnd>
      )}
    </>
  );
}
