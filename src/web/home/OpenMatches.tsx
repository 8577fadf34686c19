import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { OpenMatch } from '../solo/news.ts';
import { signed } from '../text/format.ts';
import { useLanguage, useText, useWords } from '../text/useText.ts';
import { Confirm } from '../ui/Confirm.tsx';

const SHOWN_AT_FIRST = 1;

function MatchSummary({ match }: { readonly match: OpenMatch }): ReactNode {
  const text = useText();
  const words = useWords();
  const when = new Date(match.playedAt).toLocaleString(useLanguage(), {
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
  });
  const standing = match.terms.players.map(
    ({ name }, seat) => `${name || text.common.you}\u00a0${signed(match.totals[seat] ?? 0)}`,
  );
  return (
    <div className="match-summary">
      <strong>
        {words.games[match.terms.game]} · {text.common.deal(match.dealIndex + 1)}
        {match.origin && ` · ${text.home.sameCards}`}
      </strong>
      <span className="quiet">
        {when} · {standing.join(', ')}
      </span>
    </div>
  );
}

interface Props {
  readonly matches: readonly OpenMatch[];
  onRemove(id: string): void;
}

export function OpenMatches({ matches, onRemove }: Props): ReactNode {
  const text = useText();
  const words = useWords();
  const [showsAll, setShowsAll] = useState(false);
  const [doomed, setDoomed] = useState<OpenMatch | null>(null);

  function remove({ id }: OpenMatch): void {
    setDoomed(null);
    onRemove(id);
  }

  if (matches.length === 0) return null;
  const shown = showsAll ? matches : matches.slice(0, SHOWN_AT_FIRST);
  return (
    <section className="panel open-matches">
      <h2>{text.home.openMatches}</h2>
      <ul>
        {shown.map((match) => (
          <li key={match.id} className="row">
            <MatchSummary match={match} />
            <Link
              href={`/match/${match.id}`}
              className="button"
              aria-label={`${text.home.continue}: ${words.games[match.terms.game]}`}
            >
              {text.home.continue}
            </Link>
            <button
              type="button"
              className="button plain icon"
              aria-label={text.home.remove}
              onClick={() => setDoomed(match)}
            >
              <Trash2 />
            </button>
          </li>
        ))}
      </ul>
      {shown.length < matches.length && (
        <button type="button" className="button plain" onClick={() => setShowsAll(true)}>
          {text.home.showAll}
        </button>
      )}
      {doomed && (
        <Confirm
          title={text.home.removeQuestion}
          action={text.home.remove}
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        >
          <MatchSummary match={doomed} />
          <p>{text.home.removeWarning}</p>
        </Confirm>
      )}
    </section>
  );
}
