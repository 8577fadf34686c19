import type { ReactNode } from 'react';
import { at } from '../../cards/at.ts';
import { sumBySeat } from '../../engine/seats.ts';
import { ScoreTable } from '../table/ScoreTable.tsx';
import { signed } from '../text/format.ts';
import { useText } from '../text/useText.ts';
import type { Effort, Sender } from './challenge.ts';
import { useShareText } from './text/useShareText.ts';

interface Props {
  /** May stop short of the sender's, while the match goes on. */
  readonly own: Effort;
  readonly sender: Sender;
  readonly lowestWins: boolean;
}

/** The reader's points beside those of the friend who had the same cards. */
export function Comparison({ own, sender, lowestWins }: Props): ReactNode {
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
  const rows = scores.map((points, deal) => ({ points, heading: deal + 1, note: () => null }));
  const helped = [own.assisted && text.assisted(null), sender.assisted && text.assisted(name)];
  return (
    <section className="stack tight comparison">
      <h2>{lead === 0 ? text.level : verdict}</h2>
      <ScoreTable names={[you, name]} rows={rows} lowestWins={lowestWins} />
      <p className="quiet">{helped.filter(Boolean).join(' ') || text.unassisted}</p>
    </section>
  );
}
