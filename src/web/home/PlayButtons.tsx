import { BookOpen, GraduationCap, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { GameId } from '../../games/list.ts';
import { useSettings } from '../settings/store.ts';
import { termsFrom, useStartMatch } from '../solo/useStartMatch.ts';
import { useText, useWords } from '../text/useText.ts';

interface Props {
  readonly game: GameId;
  /** Adds the ways to the lesson and the rules. */
  readonly withHelp?: boolean;
}

export function PlayButtons({ game, withHelp }: Props): ReactNode {
  const { home, common } = useText();
  const name = useWords().games[game];
  const settings = useSettings();
  const startMatch = useStartMatch();
  const help = [
    { href: `/learn/${game}`, Icon: GraduationCap, label: home.learn },
    { href: `/rules/${game}`, Icon: BookOpen, label: common.rules },
  ];
  const setUp = { href: `/new/${game}`, Icon: SlidersHorizontal, label: home.setUp };
  return (
    <div className="play-buttons">
      <button
        type="button"
        className="button primary large"
        aria-label={`${home.playNow}: ${name}`}
        onClick={() => startMatch(termsFrom(settings, game))}
      >
        {home.playNow}
      </button>
      {[...(withHelp ? help : []), setUp].map(({ href, Icon, label }) => (
        <Link key={href} href={href} className="button plain" aria-label={`${label}: ${name}`}>
          <Icon />
          {label}
        </Link>
      ))}
    </div>
  );
}
