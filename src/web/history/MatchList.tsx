import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { DetourLink, enoughToReturn } from '../review/DetourLink.tsx';
import { reviewPath } from '../review/path.ts';
import { useFigures } from '../text/useFigures.ts';
import { useText } from '../text/useText.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { useFirstFew } from '../ui/useFirstFew.tsx';
import { deleteMatch } from './feed.ts';
import type { Entry } from './kept.ts';
import { MatchLine } from './MatchLine.tsx';
import { useHistoryText } from './text/useHistoryText.ts';

const SHOWN_AT_FIRST = 5;

interface Props {
  readonly entries: readonly Entry[];
  onChange(): Promise<void>;
}

export function MatchList({ entries, onChange }: Props): ReactNode {
  const text = useHistoryText().list;
  const { home } = useText();
  const { dayAndTime } = useFigures();
  const ids = entries.map(({ id }) => id);
  const [shown, more] = useFirstFew(entries, enoughToReturn(ids, SHOWN_AT_FIRST));
  const [doomed, setDoomed] = useState<Entry | null>(null);
  const [refused, setRefused] = useState(false);

  async function remove({ id }: Entry): Promise<void> {
    const isGone = await deleteMatch(id).catch(() => false);
    setRefused(!isGone);
    if (isGone) setDoomed(null);
    await onChange();
  }

  function close(): void {
    setDoomed(null);
    setRefused(false);
  }

  return (
    <section className="panel stack tight">
      <h2>{text.title}</h2>
      <ul className="lines match-list">
        {shown.map((entry) => (
          <li key={entry.id}>
            <MatchLine entry={entry} />
            <div className="row">
              <DetourLink
                mark={entry.id}
                href={reviewPath(entry.id)}
                label={`${text.review}: ${dayAndTime(entry.playedAt)}`}
              >
                {text.review}
              </DetourLink>
              <button
                type="button"
                className="button plain icon"
                aria-label={`${home.remove}: ${dayAndTime(entry.playedAt)}`}
                onClick={() => setDoomed(entry)}
              >
                <Trash2 />
              </button>
            </div>
          </li>
        ))}
      </ul>
      {more}
      {doomed && (
        <Confirm
          title={home.removeQuestion}
          action={home.remove}
          onConfirm={() => remove(doomed)}
          onClose={close}
        >
          <MatchLine entry={doomed} />
          <p>{home.removeWarning}</p>
          {refused && (
            <p className="error" role="alert">
              {text.notRemoved}
            </p>
          )}
        </Confirm>
      )}
    </section>
  );
}
