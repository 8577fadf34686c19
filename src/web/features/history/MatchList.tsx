import './history.css';
import { Trash2, Trophy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { at } from '../../../cards/at.ts';
import { opponentsIn } from '../../../history/figures.ts';
import type { MatchSummary } from '../../../history/kept.ts';
import { reviewPath } from '../../platform/addresses.ts';
import { IconButton } from '../../ui/Button.tsx';
import { DetourLink, enoughToReturn } from '../../ui/DetourLink.tsx';
import { Confirm } from '../../ui/Dialog.tsx';
import { Alert } from '../../ui/messages.tsx';
import { Section } from '../../ui/Page.tsx';
import { signed, useFigures } from '../../ui/text/figures.ts';
import { useText, useWords } from '../../ui/text/useText.ts';
import { useFirstFew } from '../../ui/useFirstFew.tsx';
import { deleteMatch } from './feed.ts';
import { useHistoryText } from './text.ts';

interface MatchLineProps {
  readonly entry: MatchSummary;
  readonly unfinished?: boolean;
}

/** What was played, when and with whom, and how it went. */
export function MatchLine({ entry, unfinished }: MatchLineProps): ReactNode {
  const text = useHistoryText().list;
  const { common, home } = useText();
  const words = useWords();
  const figures = useFigures();
  const { setDeals } = entry;
  const against = opponentsIn(entry);
  const standing = entry.players.map(({ name }, seat) => {
    const who = seat === entry.seat ? common.you : name;
    return `${who}\u00a0${signed(at(entry.totals, seat))}`;
  });
  const notes = [
    figures.dayAndTime(entry.playedAt),
    entry.online && text.online,
    against !== 'friends' && home.opponents(words.levels[against]),
  ];
  return (
    <div className="match-line">
      <p className="row">
        <strong>{words.games[entry.game]}</strong>{' '}
        {entry.won && !unfinished && (
          <span className="mark won">
            <Trophy />
            {text.won}
          </span>
        )}{' '}
        {setDeals && <span className="mark">{setDeals.day ? home.dailyDeal : home.sameCards}</span>}{' '}
        {setDeals?.again && <span className="mark">{text.again}</span>}{' '}
        {entry.assisted && <span className="mark">{text.assisted}</span>}
      </p>
      <p>{standing.join(', ')}</p>
      <p className="quiet">{notes.filter(Boolean).join(' · ')}</p>
    </div>
  );
}

const SHOWN_AT_FIRST = 5;

interface MatchListProps {
  readonly entries: readonly MatchSummary[];
  onChange(): Promise<void>;
}

export function MatchList({ entries, onChange }: MatchListProps): ReactNode {
  const text = useHistoryText().list;
  const { home } = useText();
  const { dayAndTime } = useFigures();
  const ids = entries.map(({ id }) => id);
  const [shown, more] = useFirstFew(entries, enoughToReturn(ids, SHOWN_AT_FIRST));
  const [doomed, setDoomed] = useState<MatchSummary | null>(null);
  const [refused, setRefused] = useState(false);

  async function remove({ id }: MatchSummary): Promise<void> {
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
    <Section title={text.title}>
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
              <IconButton
                icon={Trash2}
                label={`${home.remove}: ${dayAndTime(entry.playedAt)}`}
                onClick={() => setDoomed(entry)}
              />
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
          {refused && <Alert>{text.notRemoved}</Alert>}
        </Confirm>
      )}
    </Section>
  );
}
