import './history.css';
import { FileSearch, Luggage } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { at } from '../../../cards/at.ts';
import { GAME_IDS, GAMES, type GameId } from '../../../games/list.ts';
import { countsAsMatch } from '../../../history/figures.ts';
import type { MatchSummary } from '../../../history/kept.ts';
import { leftBy } from '../../ui/DetourLink.tsx';
import { Segments, Toggle } from '../../ui/fields.tsx';
import { Notice } from '../../ui/messages.tsx';
import { Destination, Page, Section } from '../../ui/Page.tsx';
import { useText, useWords } from '../../ui/text/useText.ts';
import { useHistory } from './feed.ts';
import { LossOverTime, Results } from './figures.tsx';
import { IdeaCosts } from './IdeaCosts.tsx';
import { MatchList } from './MatchList.tsx';
import { useHistoryText } from './text.ts';

function NoMatches(): ReactNode {
  const text = useHistoryText().empty;
  return (
    <Section title={text.title}>
      <p>{text.about}</p>
      <p>
        <Link href="/" className="button primary">
          {text.play}
        </Link>
      </p>
    </Section>
  );
}

interface Props {
  /** At least one, latest first. */
  readonly entries: readonly MatchSummary[];
  onChange(): Promise<void>;
}

/** A link out of the page is marked with its match, or begins with its game. */
function gameLeftFrom(entries: readonly MatchSummary[]): GameId | undefined {
  const mark = leftBy();
  return entries.find(({ id, game }) => mark === id || mark?.startsWith(`${game} `))?.game;
}

/** One game at a time, as their points cannot be compared. */
function Matches({ entries, onChange }: Props): ReactNode {
  const text = useHistoryText();
  const words = useWords();
  const [chosen, setChosen] = useState(() => gameLeftFrom(entries));
  const [unassistedOnly, setUnassistedOnly] = useState(false);
  const games = GAME_IDS.filter((id) => entries.some((entry) => entry.game === id));
  const game = games.find((id) => id === chosen) ?? at(entries, 0).game;
  const ofGame = useMemo(() => entries.filter((entry) => entry.game === game), [entries, game]);
  const counted = useMemo(
    () => ofGame.filter(({ assisted }) => !(assisted && unassistedOnly)),
    [ofGame, unassistedOnly],
  );
  const matches = counted.filter(countsAsMatch);
  return (
    <>
      {games.length > 1 && (
        <Segments
          label={text.game}
          labelUnseen
          values={games}
          value={game}
          nameOf={(id) => words.games[id]}
          onChange={(id) => setChosen(id)}
        />
      )}
      {ofGame.some(({ assisted }) => assisted) && (
        <Toggle label={text.unassistedOnly} checked={unassistedOnly} onChange={setUnassistedOnly} />
      )}
      {counted.length === 0 ? (
        <p className="panel">{text.noneCounted}</p>
      ) : (
        <>
          {matches.length > 0 && <Results game={game} entries={matches} />}
          <MatchList entries={counted} onChange={onChange} />
          {GAMES[game].hasCoach && (
            <>
              <LossOverTime key={game} entries={counted} onReviewed={onChange} />
              <IdeaCosts game={game} entries={counted} />
            </>
          )}
        </>
      )}
    </>
  );
}

export default function HistoryScreen(): ReactNode {
  const text = useHistoryText();
  const { home } = useText();
  const [listing, refresh] = useHistory();
  if (!listing) {
    return (
      <Page title={home.history}>
        <p role="status">{text.loading}</p>
      </Page>
    );
  }
  const { entries, keeping } = listing;
  return (
    <Page title={home.history}>
      {keeping !== 'kept' && <Notice>{text.keeping[keeping]}</Notice>}
      {entries.length > 0 && <Matches entries={entries} onChange={refresh} />}
      {entries.length === 0 && keeping === 'kept' && <NoMatches />}
      <Destination href="/move" icon={Luggage} {...text.move} />
      <Destination href="/deal" icon={FileSearch} {...text.openDeal} />
    </Page>
  );
}
