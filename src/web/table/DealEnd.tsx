import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Snapshot } from '../../table/snapshot.ts';
import { LEADS_BACK, reviewPath } from '../platform/addresses.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useText } from '../ui/text/useText.ts';
import { useVoice } from './game-ui.ts';
import { LastTrickFold } from './LastTrick.tsx';
import { goalLine, verdict } from './narration.ts';
import { Podium } from './Podium.tsx';
import { ScoreSheet } from './ScoreSheet.tsx';
import { endsDeal, gameOf } from './scene.ts';

interface DealEndProps {
  readonly snapshot: Snapshot;
  /** Deals again, or starts a rematch once the match is over. */
  readonly onContinue: (() => void) | null;
  /** What is happening meanwhile. */
  readonly news?: ReactNode;
  readonly children?: ReactNode;
  onClose(): void;
}

/** The score sheet after a deal, and after the last deal the winner. */
export function DealEnd({
  snapshot,
  onContinue,
  news,
  children,
  onClose,
}: DealEndProps): ReactNode {
  const voice = useVoice(snapshot);
  const text = voice.text.table;
  const { winners, outcomes } = snapshot;
  const outcome = outcomes.at(-1);
  const event = outcome && voice.ui.event?.(outcome, voice);
  const scores = outcomes.map(({ points }) => points);
  const actions = (
    <>
      {onContinue && (
        <Button kind="primary large" onClick={onContinue}>
          {winners ? text.rematch : text.nextDeal}
        </Button>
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
      kind="deal-end"
      title={winners ? verdict(winners, voice) : text.afterDeal(outcomes.length)}
      actions={actions}
      onClose={onClose}
    >
      {winners ? (
        <>
          <Podium
            names={snapshot.players.map((_, seat) => voice.nameOf(seat))}
            faces={snapshot.players.map((_, seat) => voice.faceOf(seat))}
            scores={scores}
            winners={winners}
            lowestWins={gameOf(snapshot).lowestWins}
          >
            {event}
            {news}
            {children}
          </Podium>
          <ScoreSheet snapshot={snapshot} />
          {snapshot.assisted && <p className="quiet">{text.assisted}</p>}
        </>
      ) : (
        <>
          {news}
          {event}
          <ScoreSheet snapshot={snapshot} scrollsToEnd />
          <p className="quiet">{goalLine(snapshot, voice)}</p>
          {children}
        </>
      )}
      {endsDeal(snapshot) && <LastTrickFold snapshot={snapshot} />}
    </Dialog>
  );
}

interface LookBackProps {
  readonly id: string;
  /** False while the match goes on. */
  readonly finished: boolean;
}

/** Leads from the sheet that ends a deal or a match to the review. */
export function LookBack({ id, finished }: LookBackProps): ReactNode {
  const text = useText().table;
  return (
    <p className="stack">
      <Link href={reviewPath(id)} className="button" {...LEADS_BACK}>
        <Search />
        {finished ? text.reviewMatch : text.reviewSoFar}
      </Link>
    </p>
  );
}
