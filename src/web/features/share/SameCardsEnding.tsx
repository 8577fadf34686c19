import { type ReactNode, useCallback } from 'react';
import { at } from '../../../cards/at.ts';
import { sumBySeat } from '../../../engine/seats.ts';
import type { Effort, Sender } from '../../../links/content.ts';
import type { Snapshot } from '../../../table/snapshot.ts';
import { askSolo } from '../../platform/services.ts';
import { ScoreTable } from '../../table/ScoreSheet.tsx';
import { gameOf } from '../../table/scene.ts';
import { useFetched } from '../../ui/requests.tsx';
import { signed } from '../../ui/text/figures.ts';
import { useText } from '../../ui/text/useText.ts';
import { SameCardsButton } from './link-forms.tsx';
import { useShareText } from './text.ts';

interface ComparisonProps {
  /** May stop short of the sender's, while the match goes on. */
  readonly own: Effort;
  readonly sender: Sender;
  readonly lowestWins: boolean;
}

/** The reader's points beside those of the friend who had the same cards. */
export function Comparison({ own, sender, lowestWins }: ComparisonProps): ReactNode {
  const { you } = useText().common;
  const { comparison: text, friend } = useShareText();
  const scores = own.points.map((points, deal) => [points, at(sender.points, deal)]);
  const [mine = 0, theirs = 0] = sumBySeat(scores, 2);
  const name = sender.name || friend;
  if (own.points.length < sender.points.length) {
    return <p>{text.soFar(signed(mine), name, signed(theirs))}</p>;
  }

  const lead = lowestWins ? theirs - mine : mine - theirs;
  const verdict = lead > 0 ? text.better(sender.name || null, lead) : text.worse(name, -lead);
  const rows = scores.map((points, deal) => ({ points, heading: deal + 1 }));
  const helped = [own.assisted && text.assisted(null), sender.assisted && text.assisted(name)];
  const seconds = [own.again && text.ownAgain, sender.again && text.theirsAgain(name)];
  const again = seconds.filter(Boolean).join(' ');
  return (
    <section className="stack tight comparison">
      <h2>{lead === 0 ? text.level : verdict}</h2>
      {again && <p>{again}</p>}
      <ScoreTable names={[you, name]} rows={rows} lowestWins={lowestWins} />
      <p className="quiet">{helped.filter(Boolean).join(' ') || text.unassisted}</p>
    </section>
  );
}

interface SameCardsEndingProps {
  readonly id: string;
  readonly snapshot: Snapshot;
  /** The friend who sent these cards, if one did. */
  readonly sender: Sender | null;
  readonly again: Effort['again'];
}

/** What "same cards" adds to the sheet that ends a solo deal or match. */
export default function SameCardsEnding(props: SameCardsEndingProps): ReactNode {
  const { id, snapshot, sender, again } = props;
  const { winners, outcomes, assisted, view } = snapshot;
  const finished = winners !== null;

  const match = useFetched(
    useCallback(async () => (finished ? askSolo((solo) => solo.played(id)) : null), [id, finished]),
  );

  const own = { points: outcomes.map(({ points }) => at(points, view.seat)), assisted, again };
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
