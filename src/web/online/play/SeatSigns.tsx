import { Bot, Hourglass, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Phrase, SeatView } from '../../../online/protocol.ts';
import { useOnlineText } from '../text/useOnlineText.ts';
import { useLasting } from '../useLasting.ts';

/** A reload or a change of network is over sooner, and not worth a sign. */
const GRACE_MS = 2000;

interface Props {
  /** Null for the reader's own seat, of which a notice tells. */
  readonly sitter: SeatView | null | undefined;
  readonly phrase: Phrase | undefined;
}

/** By a seat's plate: that its player is a bot or missing, and what they just said. */
export function SeatSigns({ sitter, phrase }: Props): ReactNode {
  const text = useOnlineText();
  const isGone = useLasting(sitter?.presence === 'gone', GRACE_MS);

  function sign(): ReactNode {
    if (sitter?.bot) return <Bot role="img" aria-label={text.seats.bot} />;
    if (sitter?.standIn) return <Bot role="img" aria-label={text.seats.standIn} />;
    if (sitter?.presence === 'away') return <Hourglass role="img" aria-label={text.seats.away} />;
    return isGone && <WifiOff role="img" aria-label={text.seats.gone} />;
  }

  return (
    <>
      <span className="seat-sign">{sign()}</span>
      {phrase && <p className="bubble">{text.phrases[phrase]}</p>}
    </>
  );
}
