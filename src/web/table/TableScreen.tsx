import './table.css';
import './upright.css';
import './sideways.css';
import './wide.css';
import { House } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Link } from 'wouter';
import type { Choice } from '../../engine/game.ts';
import { allSeats, type Seat } from '../../engine/seats.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import { useSettings } from '../platform/settings.ts';
import { Button } from '../ui/Button.tsx';
import { ScreenTitle } from '../ui/Page.tsx';
import { Beside } from './Beside.tsx';
import { DealEnd } from './DealEnd.tsx';
import { useVoice } from './game-ui.ts';
import { type Saving, smallerText, type TableLayout, useLayout, useSavings } from './layout.ts';
import { PlayArea } from './PlayArea.tsx';
import { SeatAtTable } from './Seat.tsx';
import type { Scene } from './scene.ts';
import type { HintSlots, OnlineSlots, PracticeSlots } from './slots.ts';
import { type TableDialog, TableDialogs } from './TableDialogs.tsx';
import { CornerTools, HandTools } from './TableTools.tsx';
import { Flights } from './Trick.tsx';

export interface TableControls {
  act(decision: number, choice: Choice): void;
  undo?(decision: number): void;
  /** The player has claimed, so the rest of the deal need not be dwelt on. */
  hurry?(): void;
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

function middleBelow(pixels: number): Saving[1] {
  return (felt) => (felt.querySelector('.middle')?.clientHeight ?? 0) < pixels;
}

/** The middle of the table takes what the rest leaves, and the rest gives way in this order. */
function savingsFor(portraits: number, piles: number, least: number): Saving[] {
  const text = smallerText(middleBelow(least));
  return [
    ['portraits', middleBelow(portraits)],
    ['piles', middleBelow(piles)],
    ['hand', middleBelow(piles)],
    ...text.slice(0, 3),
    ['facts', middleBelow(least)],
    ...text.slice(3),
  ];
}

const SAVINGS: Record<TableLayout, readonly Saving[]> = {
  upright: savingsFor(215, 110, 76),
  sideways: savingsFor(0, 96, 76),
  wide: savingsFor(0, 170, 150),
};

function focusFirstButton(within: HTMLElement | null): void {
  within?.querySelector('button')?.focus();
}

export function TableScreen(props: TableProps): ReactNode {
  const { scene, controls, notice, online, lookBack, practice, hint } = props;
  const { snapshot, phase } = scene;
  const { winners, decision } = snapshot;
  const { rematch, undo } = controls;
  const voice = useVoice(snapshot);
  const { text, words } = voice;
  const { playsForced } = useSettings();
  const { layout, isCramped } = useLayout();
  const felt = useRef<HTMLDivElement>(null);
  useSavings(felt, SAVINGS[layout], '.notice, .note-place, .table-head, .status[data-with-note]');
  // Fetched now, the rules are at hand although the connection goes.
  useEffect(() => void voice.ui.fetchRules().catch(() => {}), [voice.ui]);

  const [dialog, setDialog] = useState<{ open: TableDialog; scene: Scene } | null>(null);
  const open = (chosen: TableDialog): void => setDialog({ open: chosen, scene });
  const [closedSheet, setClosedSheet] = useState<number | null>(null);
  const isScoring = phase === 'scoring' && !practice;
  const isSheetClosed = closedSheet === snapshot.dealIndex;
  const gameName = words.games[voice.game];
  const note = hint?.note ?? practice?.note ?? online?.note;
  const isWide = layout === 'wide';

  const others = allSeats(snapshot.players.length).filter((seat) => seat !== snapshot.view.seat);

  const drawSeat = (seat: Seat): ReactNode => (
    <SeatAtTable key={seat} scene={scene} seat={seat} isRoomy={isWide}>
      {online?.bySeat(seat)}
    </SeatAtTable>
  );

  const afterSheet = isScoring && isSheetClosed && (
    <div ref={focusFirstButton} className="after-sheet">
      {!winners && (
        <Button kind="primary" onClick={controls.nextDeal}>
          {text.table.nextDeal}
        </Button>
      )}
      <Button kind={winners ? 'primary' : ''} onClick={() => setClosedSheet(null)}>
        {text.table.result}
      </Button>
    </div>
  );

  return (
    <>
      <main
        className="table"
        data-layout={layout}
        data-seats={snapshot.players.length}
        data-phase={phase}
      >
        <div ref={felt} className="felt on-felt">
          {notice}
          <div className="table-head">
            <Link href="/" className="button plain tool">
              <House />
              <span>{text.common.home}</span>
            </Link>
            <ScreenTitle title={online?.call ? `${online.call} – ${gameName}` : gameName}>
              {gameName}{' '}
              <span>{practice?.subtitle ?? text.common.deal(snapshot.dealIndex + 1)}</span>
            </ScreenTitle>
          </div>
          <CornerTools hasMenu={isCramped || Boolean(practice)} tool={practice?.tool} open={open} />
          <ul className="facts">{voice.ui.facts(snapshot, voice)}</ul>
          {others.map(drawSeat)}
          <PlayArea
            scene={scene}
            inTwoRows={layout === 'upright'}
            sent={online?.sent ?? null}
            note={isWide ? null : note}
            remark={hint?.remark ?? (isScoring ? (online?.call ?? null) : null)}
            advised={hint?.cards ?? practice?.answer ?? null}
            held={practice?.holdsPlay ?? false}
            habits={{
              // An online seat's forced cards are played by the server.
              playsForced: playsForced && !online && !note,
              mayClaim: !online?.isSlow && !practice?.note,
              act: (choice) => controls.act(decision, choice),
              onClaim: () => controls.hurry?.(),
            }}
          >
            {afterSheet}
          </PlayArea>
          {snapshot.spectating && online?.gallery}
          <div className="table-foot">
            {drawSeat(snapshot.view.seat)}
            <HandTools
              scene={scene}
              tool={online?.tool}
              hint={hint}
              onUndo={undo && (() => undo(decision))}
              onLastTrick={isCramped ? undefined : () => open('last-trick')}
            />
          </div>
          <Flights scene={scene} />
        </div>
        {isWide && (
          <Beside scene={scene} note={note} hasCoach={Boolean(hint)} hasGoal={!practice} />
        )}
      </main>
      {dialog && (
        <TableDialogs
          {...dialog}
          forcedSetting={online?.forcedSetting}
          onOpen={open}
          onClose={() => setDialog(null)}
        />
      )}
      {isScoring && !isSheetClosed && !dialog && !online?.hasDialog && (
        <DealEnd
          snapshot={snapshot}
          news={online?.onSheet}
          onContinue={winners ? rematch && (() => rematch(snapshot)) : controls.nextDeal}
          onClose={() => setClosedSheet(snapshot.dealIndex)}
        >
          {lookBack}
        </DealEnd>
      )}
    </>
  );
}
