import type { ReactNode } from 'react';
import { at } from '../../../cards/at.ts';
import { cardsOf } from '../../../engine/actions.ts';
import type { Choice } from '../../../engine/game.ts';
import type { Snapshot } from '../../../table/snapshot.ts';
import { useVoice } from '../../table/game-ui.ts';
import { LastTrick } from '../../table/LastTrick.tsx';
import { tricksOf } from '../../table/scene.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { CardNames } from '../coach/Explanation.tsx';
import { usePracticeText } from './text.ts';

interface Props {
  readonly snapshot: Snapshot;
  /** The seat's own pass or exchange, if it has made one. */
  readonly swap: Choice | undefined;
  onClose(): void;
}

/** What a player who had sat through the deal might remember. */
export function SoFar({ snapshot, swap, onClose }: Props): ReactNode {
  const text = usePracticeText().puzzle;
  const voice = useVoice(snapshot);
  const given = swap ? cardsOf(swap) : [];
  return (
    <Dialog title={text.soFar} onClose={onClose}>
      {given.length > 0 && (
        <p>
          {text.gaveUp} <CardNames cards={given} />
        </p>
      )}
      {tricksOf(snapshot).map((trick, index) => (
        <section key={at(trick.plays, 0).card} className="stack tight">
          <h3>{text.trick(index + 1)}</h3>
          <LastTrick trick={trick} seats={snapshot.players.length} voice={voice} />
        </section>
      ))}
    </Dialog>
  );
}
