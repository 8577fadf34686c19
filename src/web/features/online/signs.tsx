import { Bot, Hourglass, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { PHRASES, type Phrase, type SeatView } from '../../../online/protocol.ts';
import { Button } from '../../ui/Button.tsx';
import { useRequest } from '../../ui/requests.tsx';
import { useLasting } from '../../ui/timing.ts';
import { command } from './data/api.ts';
import type { KnownTable } from './data/known-tables.ts';
import { usePlayText } from './play/text/usePlayText.ts';
import { useOnlineText } from './text/useOnlineText.ts';

interface PhrasesProps {
  readonly known: KnownTable;
  readonly among?: readonly Phrase[];
  onSaid?(): void;
}

export function PhraseButtons({ known, among = PHRASES, onSaid }: PhrasesProps): ReactNode {
  const text = usePlayText();
  const { complaint, send } = useRequest(useOnlineText().failures);
  return (
    <fieldset className="field">
      <legend>{text.play.say}</legend>
      <div className="phrases">
        {among.map((phrase) => (
          <Button
            key={phrase}
            onClick={() =>
              send(() => command(known.id, 'phrases', known.token, { phrase }), onSaid)
            }
          >
            {text.phrases[phrase]}
          </Button>
        ))}
      </div>
      {complaint}
    </fieldset>
  );
}

/** A reload or a change of network is over sooner, and not worth a sign. */
const GRACE_MS = 2000;

interface SeatSignsProps {
  /** Null for the reader's own seat, of which a notice tells. */
  readonly sitter: SeatView | null | undefined;
  readonly phrase: Phrase | undefined;
}

/** By a seat's plate: that its player is a bot or missing, and what they just said. */
export function SeatSigns({ sitter, phrase }: SeatSignsProps): ReactNode {
  const text = useOnlineText();
  const { phrases } = usePlayText();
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
      {phrase && <p className="bubble">{phrases[phrase]}</p>}
    </>
  );
}
