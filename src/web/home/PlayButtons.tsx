import { SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { GameId } from '../../games/list.ts';
import { useSettings } from '../settings/store.ts';
import { termsFrom, useStartMatch } from '../solo/useStartMatch.ts';
import { useText, useWords } from '../text/useText.ts';

interface Props {
  readonly game: GameId;
  readonly children?: ReactNode;
}

export function PlayButtons({ game, children }: Props): ReactNode {
  const text = useText().home;
  const name = useWords().games[game];
  const settings = useSettings();
  const startMatch = useStartMatch();
  return (
    <div className="row play-buttons">
      <button
        type="button"
        className="button primary large"
        aria-label={`${text.playNow}: ${name}`}
        onClick={() => startMatch(termsFrom(settings, game))}
      >
        {text.playNow}
      </button>
      <Link href={`/new/${game}`} className="button plain" aria-label={`${text.setUp}: ${name}`}>
        <SlidersHorizontal />
        {text.setUp}
      </Link>
      {children}
    </div>
  );
}
