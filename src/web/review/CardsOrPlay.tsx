import type { ReactNode } from 'react';
import type { DealFindings } from '../history/kept.ts';
import { useFigures } from '../text/useFigures.ts';
import { useText } from '../text/useText.ts';
import { DataTable } from '../ui/DataTable.tsx';
import { sharesOf, weightier } from './findings.ts';
import { useReviewText } from './text/useReviewText.ts';

/** How much of the result came from the cards, and how much from the play. */
export function CardsOrPlay({ deals }: { readonly deals: readonly DealFindings[] }): ReactNode {
  const text = useReviewText().shares;
  const { table } = useText();
  const { tenths, change } = useFigures();
  const shares = sharesOf(deals);
  const { result, hand, luck, play, standIn } = shares;
  const size = (points: number): string => tenths(Math.abs(points));

  const beside = result > 0 ? text.ahead : text.behind;
  const fromCards = hand + luck < 0 ? text.cardsCost : text.cardsGave;
  const sentences = [
    result === 0 ? text.level : beside(size(result)),
    fromCards(size(hand + luck)),
    play === 0 ? text.playFlawless : text.playCost(size(play)),
  ];
  const rows = [
    [text.hand, change(hand)],
    [text.luck, change(luck)],
    [text.play, change(play)],
    ...(standIn === null ? [] : [[text.standIn, change(standIn)]]),
    [table.total, change(result)],
  ];
  return (
    <section className="panel stack tight cards-or-play">
      <h2>{text.title}</h2>
      <p>
        <strong>{text.weightier[weightier(shares)]}</strong> {sentences.join(' ')}
      </p>
      <DataTable label={text.title} head={[text.from, text.points]} rows={rows} />
      <p className="quiet">{text.note}</p>
    </section>
  );
}
