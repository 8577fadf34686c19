import './last-trick.css';
import type { ReactNode } from 'react';
import { allSeats } from '../../engine/seats.ts';
import type { Trick } from '../../engine/trick.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import { CardFace } from '../ui/cards/CardFace.tsx';
import { useVoice, type Voice } from './game-ui.ts';
import { tricksOf } from './scene.ts';

interface Props {
  /** Before the first trick, the places stand empty. */
  readonly trick: Trick | undefined;
  readonly seats: number;
  readonly voice: Voice;
}

export function LastTrick({ trick, seats, voice }: Props): ReactNode {
  const { table } = voice.text;
  return (
    <div className="last-trick">
      <ol aria-hidden={!trick}>
        {trick?.plays.map(({ seat, card }) => (
          <li key={card}>
            <div
              className={seat === trick.winner ? 'winning' : undefined}
              role="img"
              aria-label={voice.words.card(card)}
            >
              <CardFace card={card} />
            </div>
            <p>{voice.nameOf(seat)}</p>
          </li>
        )) ??
          allSeats(seats).map((place) => (
            <li key={place}>
              <span className="card-place" />
              <p />
            </li>
          ))}
      </ol>
      <p>{trick ? table.tookTrick(voice.who(trick.winner)) : table.noTrick}</p>
    </div>
  );
}

/** For a sheet that covers the table as soon as the deal has ended. */
export function LastTrickFold({ snapshot }: { readonly snapshot: Snapshot }): ReactNode {
  const voice = useVoice(snapshot);
  return (
    <details>
      <summary>{voice.text.table.lastTrick}</summary>
      <LastTrick trick={tricksOf(snapshot).at(-1)} seats={snapshot.players.length} voice={voice} />
    </details>
  );
}
