import { BookOpen, GraduationCap, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { type GameId, levelIn } from '../../games/list.ts';
import { termsFrom, useStartMatch } from '../features/solo/matches.ts';
import { webGame } from '../games/list.ts';
import { useSettings } from '../platform/settings.ts';
import { isStandard } from '../table/house-rules.tsx';
import { Button } from '../ui/Button.tsx';
import { CardFace } from '../ui/cards/CardFace.tsx';
import { useCatalogue, useText, useWords } from '../ui/text/useText.ts';

export function GameTile({ game }: { readonly game: GameId }): ReactNode {
  const text = useText();
  const words = useWords();
  const { level, rules } = useSettings();
  const { text: own, emblem } = webGame(game);
  return (
    <section className="game-tile on-felt">
      <div className="game-about">
        <h2>{words.games[game]}</h2>
        <p>{useCatalogue(own).about}</p>
        <p className="quiet">
          {text.home.opponents(words.levels[levelIn(game, level)])}
          {!isStandard(game, rules[game]) && ` · ${text.home.withHouseRules}`}
        </p>
      </div>
      <div className="emblem">
        {emblem.map((card) => (
          <CardFace key={card} card={card} />
        ))}
      </div>
      <PlayButtons game={game} withHelp />
    </section>
  );
}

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
  const learn = { href: `/learn/${game}`, Icon: GraduationCap, label: home.learn };
  const rules = { href: `/rules/${game}`, Icon: BookOpen, label: common.rules };
  const help = webGame(game).fetchLesson ? [learn, rules] : [rules];
  const setUp = { href: `/new/${game}`, Icon: SlidersHorizontal, label: home.setUp };
  return (
    <div className="play-buttons">
      <Button
        kind="primary large"
        aria-label={`${home.playNow}: ${name}`}
        onClick={() => startMatch(termsFrom(settings, game))}
      >
        {home.playNow}
      </Button>
      {[...(withHelp ? help : []), setUp].map(({ href, Icon, label }) => (
        <Link key={href} href={href} className="button plain" aria-label={`${label}: ${name}`}>
          <Icon />
          {label}
        </Link>
      ))}
    </div>
  );
}
