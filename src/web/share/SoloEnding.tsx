import { type ReactNode, useEffect, useState } from 'react';
import { at } from '../../cards/at.ts';
import type { PlayedMatch } from '../../coach/played-match.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import { askSolo } from '../solo/client.ts';
import { gameOf } from '../table/scene.ts';
import { useCrash } from '../ui/useCrash.ts';
import { Comparison } from './Comparison.tsx';
import type { Sender } from './challenge.ts';
import { SameCardsButton } from './SameCardsButton.tsx';

interface Props {
  readonly id: string;
  readonly snapshot: Snapshot;
  /** The friend who sent these cards, if one did. */
  readonly sender: Sender | null;
}

/** What "same cards" adds to the sheet that ends a solo deal or match. */
export default function SoloEnding({ id, snapshot, sender }: Props): ReactNode {
  const crash = useCrash();
  const [match, setMatch] = useState<PlayedMatch | null>(null);
  const { winners, outcomes, assisted, view } = snapshot;
  const finished = winners !== null;

  useEffect(() => {
    if (finished) askSolo((solo) => solo.played(id)).then(setMatch, crash);
  }, [id, finished, crash]);

  const own = { points: outcomes.map(({ points }) => at(points, view.seat)), assisted };
  return (
    <>
      {sender && <Comparison own={own} sender={sender} lowestWins={gameOf(snapshot).lowestWins} />}
      {match && (
        <p className="stack">
          <SameCardsButton match={match} isReply={sender !== null} />
        </p>
      )}
    </>
  );
}
