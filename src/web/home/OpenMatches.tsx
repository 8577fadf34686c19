import { Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { askSolo } from '../solo/client.ts';
import type { OpenMatch } from '../solo/service.ts';
import { signed } from '../text/format.ts';
import { useLanguage, useText, useWords } from '../text/useText.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { useCrash } from '../ui/useCrash.ts';

const SHOWN_AT_FIRST = 2;

function MatchSummary({ match }: { readonly match: OpenMatch }): ReactNode {
  const text = useText();
  const words = useWords();
  const when = new Date(match.playedAt).toLocaleDateString(useLanguage(), {
    day: 'numeric',
    month: 'short',
  });
  const standing = match.terms.players.map(
    ({ name }, seat) => `${name || text.common.you}\u00a0${signed(match.totals[seat] ?? 0)}`,
  );
  return (
    <div className="match-summary">
      <strong>
        {words.games[match.terms.game]} · {text.common.deal(match.dealIndex + 1)}
      </strong>
      <span className="quiet">
        {when} · {standing.join(', ')}
      </span>
    </div>
  );
}

export function OpenMatches(): ReactNode {
  const text = useText();
  const words = useWords();
  const crash = useCrash();
  const [matches, setMatches] = useState<readonly OpenMatch[]>([]);
  const [showsAll, setShowsAll] = useState(false);
  const [doomed, setDoomed] = useState<OpenMatch | null>(null);

  useEffect(() => {
    askSolo((solo) => solo.listOpen()).then(setMatches, crash);
  }, [crash]);

  function remove({ id }: OpenMatch): void {
    setDoomed(null);
    askSolo((solo) => solo.remove(id).then(() => solo.listOpen())).then(setMatches, crash);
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
          {text.home.showAll(matches.length)}
        </button>
      )}
      {doomed && (
        <Dialog
          title={text.home.removeQuestion}
          onClose={() => setDoomed(null)}
          actions={
            <>
              <button type="button" className="button" onClick={() => setDoomed(null)}>
                {text.common.cancel}
              </button>
              <button type="button" className="button primary" onClick={() => remove(doomed)}>
                {text.home.remove}
              </button>
            </>
          }
        >
          <MatchSummary match={doomed} />
          <p>{text.home.removeWarning}</p>
        </Dialog>
      )}
    </section>
  );
}
