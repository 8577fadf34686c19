import type { ReactNode } from 'react';
import { at } from '../../../cards/at.ts';
import type { Card } from '../../../cards/card.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { Viewpoint } from '../../../links/content.ts';
import type { Moment } from '../../../replay/moments.ts';
import { useSettings } from '../../platform/settings.ts';
import type { Voice } from '../../table/game-ui.ts';
import { arrangeHand } from '../../table/hand-layout.ts';
import { gameOf, ownPlays, trickOnTable } from '../../table/scene.ts';
import { CardFace } from '../../ui/cards/CardFace.tsx';
import { signed } from '../../ui/text/figures.ts';
import { type OpenHand, openHand, sceneOf } from './sight.ts';
import { useReplayText } from './text.ts';

interface HandProps {
  readonly hand: OpenHand;
  readonly fresh: readonly Card[];
  readonly voice: Voice;
}

function FaceUp({ hand, fresh, voice }: HandProps): ReactNode {
  const text = useReplayText();

  function describe(card: Card): string {
    const marks = [
      fresh.includes(card) && voice.text.table.newCard,
      hand.leaving.includes(card) && text.leaving,
    ].filter(Boolean);
    return voice.words.card(card) + (marks.length > 0 ? ` (${marks.join(', ')})` : '');
  }

  const label = hand.cards.map(describe).join(', ') || text.cards(0);
  return (
    <div className="replay-hand" role="img" aria-label={label}>
      {hand.cards.map((card) => (
        <span
          key={card}
          data-card={card}
          data-fresh={fresh.includes(card)}
          data-leaving={hand.leaving.includes(card)}
          data-barred={hand.barred.includes(card)}
        >
          <CardFace card={card} />
        </span>
      ))}
    </div>
  );
}

function FaceDown({ count }: { readonly count: number }): ReactNode {
  const backs = Array.from({ length: count }, (_, place) => place);
  return (
    <div className="replay-hand" role="img" aria-label={useReplayText().cards(count)}>
      {backs.map((place) => (
        <span key={place}>
          <span className="card-back" />
        </span>
      ))}
    </div>
  );
}

interface Props {
  readonly moment: Moment;
  readonly seat: Seat;
  readonly viewpoint: Viewpoint;
  readonly voice: Voice;
}

/** One player: the name, the hand, and beside it the card that lies in the trick. */
export function SeatRow({ moment, seat, viewpoint, voice }: Props): ReactNode {
  const text = useReplayText();
  const scene = sceneOf(moment, viewpoint.seat);
  const { snapshot } = scene;
  const { plays } = snapshot.view;
  const { ui } = voice;
  const open = openHand(moment, seat, viewpoint);
  // The suits keep the places that they had when the first card was played.
  const seen = at(moment.seen, seat);
  const whole = [...seen.view.hand, ...ownPlays(seen)];
  const order = arrangeHand(whole, gameOf(seen).ranking(seen.view), useSettings());
  const hand = open && { ...open, cards: order.filter((card) => open.cards.includes(card)) };
  const fresh = (plays.length === 0 && ui.swap?.gained(at(moment.seen, seat)).cards) || [];
  const trick = trickOnTable(scene);
  const played = trick.plays.find((play) => play.seat === seat)?.card;
  const leads = trick.plays[0]?.seat === seat;
  const gathered =
    trick.winner === null ? plays.slice(0, plays.length - trick.plays.length) : plays;
  const [outcome] = snapshot.outcomes;

  return (
    <li className="replay-seat" data-active={snapshot.toAct.includes(seat)} data-leads={leads}>
      <p className="replay-plate">
        <span className="plate-name">{voice.nameOf(seat)}</span>{' '}
        {!outcome && (
          <span className="plate-tally">{ui.tally(snapshot, seat, gathered, voice)}</span>
        )}
      </p>
      {outcome && (
        <p className="replay-points">
          <strong>{text.points(signed(at(outcome.points, seat)))}</strong>{' '}
          {ui.pointsNote?.(outcome, seat, voice)}
        </p>
      )}
      {!outcome && hand && <FaceUp hand={hand} fresh={fresh} voice={voice} />}
      {!outcome && !hand && <FaceDown count={at(snapshot.handSizes, seat)} />}
      <div className="replay-played">
        {played && (
          <div
            key={played}
            className={trick.winner === seat ? 'winning' : undefined}
            role="img"
            aria-label={`${leads ? text.lead : text.inTrick}: ${voice.words.card(played)}`}
          >
            <CardFace card={played} />
            {leads && <small>{text.lead}</small>}
          </div>
        )}
      </div>
    </li>
  );
}
