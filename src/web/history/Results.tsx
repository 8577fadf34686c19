import type { ReactNode } from 'react';
import type { GameId } from '../../games/list.ts';
import { useFigures } from '../text/useFigures.ts';
import { useWords } from '../text/useText.ts';
import { DataTable } from '../ui/DataTable.tsx';
import { meansOf, winsByOpponents } from './figures.ts';
import type { Entry } from './kept.ts';
import { useHistoryText } from './text/useHistoryText.ts';

interface Props {
  readonly game: GameId;
  readonly entries: readonly Entry[];
}

function Figure({ label, value }: { readonly label: string; readonly value: string }): ReactNode {
  return (
    <div>
      <dt className="quiet">{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

export function Results({ game, entries }: Props): ReactNode {
  const text = useHistoryText().wins;
  const words = useWords();
  const { tenths, percent } = useFigures();
  const title = text.title(words.games[game]);
  const { own, others, moons } = meansOf(entries);
  const rows = winsByOpponents(entries).map(({ against, matches, wins }) => [
    against === 'friends' ? text.friends : words.levels[against],
    String(matches),
    String(wins),
    percent(wins / matches),
  ]);
  return (
    <section className="panel stack tight">
      <h2>{title}</h2>
      <DataTable
        label={title}
        head={[text.against, text.matches, text.won, text.share]}
        rows={rows}
      />
      <dl className="key-figures">
        <Figure label={text.own} value={tenths(own)} />
        <Figure label={text.others} value={tenths(others)} />
        {game === 'hearts' && <Figure label={text.moons} value={String(moons)} />}
      </dl>
    </section>
  );
}
