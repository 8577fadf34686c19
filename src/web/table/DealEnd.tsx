import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Snapshot } from '../../table/snapshot.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { uiOf } from './game-uis.ts';
import { MatchResult } from './MatchResult.tsx';
import { goalLine, verdict } from './narration.ts';
import { ScoreSheet } from './ScoreSheet.tsx';
import { gameOf } from './scene.ts';
import { useVoice } from './voice.ts';

interface Props {
  readonly snapshot: Snapshot;
  /** Deals again, or starts a rematch once the match is over. */
  readonly onContinue: (() => void) | null;
  readonly children?: ReactNode;
  onClose(): void;
}

/** The score sheet after a deal, and after the last deal the winner. */
export function DealEnd({ snapshot, onContinue, children, onClose }: Props): ReactNode {
  const voice = useVoice(snapshot);
  const text = voice.text.table;
  const { winners, outcomes, view } = snapshot;
  const ui = uiOf(snapshot);
  const outcome = outcomes.at(-1);
  const event = outcome && ui.event?.(outcome, voice);
  const scores = outcomes.map(({ points }) => points);
  const playingOff = !snapshot.dealCount && gameOf(snapshot).reachedEnd(view.rules, scores);
  const actions = (
    <>
      {onContinue && (
        <button type="button" className="button primary large" onClick={onContinue}>
          {winners ? text.rematch : text.nextDeal}
        </button>
      )}
      {winners && (
        <Link href="/" className="button">
          {voice.text.common.home}
        </Link>
      )}
    </>
  );
  return (
    <Dialog
      title={winners ? verdict(winners, voice) : text.afterDeal(outcomes.length)}
      actions={actions}
      onClose={onClose}
    >
      {!winners && children}
      {event}
      {winners && (
        <MatchResult
          names={snapshot.players.map((_, seat) => voice.nameOf(seat))}
          scores={scores}
          winners={winners}
          lowestWins={gameOf(snapshot).lowestWins}
        >
          {children}
        </MatchResult>
      )}
      <ScoreSheet snapshot={snapshot} showsLatest={!winners && !event} />
      {!winners && (
        <p className="quiet">{playingOff ? text.playingOff : goalLine(snapshot, voice)}</p>
      )}
      {winners && snapshot.assisted && <p className="quiet">{text.assisted}</p>}
    </Dialog>
  );
}
