import './history.css';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { at } from '../../cards/at.ts';
import { signed } from '../text/format.ts';
import { useFigures } from '../text/useFigures.ts';
import { useText, useWords } from '../text/useText.ts';
import { opponentsIn } from './figures.ts';
import type { Entry } from './kept.ts';
import { useHistoryText } from './text/useHistoryText.ts';

interface Props {
  readonly entry: Entry;
  readonly unfinished?: boolean;
}

/** What was played, when and with whom, and how it went. */
export function MatchLine({ entry, unfinished }: Props): ReactNode {
  const text = useHistoryText().list;
  const { common, home } = useText();
  const words = useWords();
  const figures = useFigures();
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
        {entry.assisted && <span className="mark">{text.assisted}</span>}
      </p>
      <p>{standing.join(', ')}</p>
      <p className="quiet">{notes.filter(Boolean).join(' · ')}</p>
    </div>
  );
}
