import type { ReactNode } from 'react';
import { PHRASES, type Phrase } from '../../../online/protocol.ts';
import { command } from '../api.ts';
import type { KnownTable } from '../known-tables.ts';
import { useOnlineText } from '../text/useOnlineText.ts';
import { useRequest } from '../useRequest.tsx';

interface Props {
  readonly known: KnownTable;
  readonly among?: readonly Phrase[];
  onSaid?(): void;
}

export function Phrases({ known, among = PHRASES, onSaid }: Props): ReactNode {
  const text = useOnlineText();
  const { complaint, send } = useRequest();
  return (
    <fieldset className="field">
      <legend>{text.play.say}</legend>
      <div className="phrases">
        {among.map((phrase) => (
          <button
            key={phrase}
            type="button"
            className="button"
            onClick={() =>
              send(() => command(known.id, 'phrases', known.token, { phrase }), onSaid)
            }
          >
            {text.phrases[phrase]}
          </button>
        ))}
      </div>
      {complaint}
    </fieldset>
  );
}
