import { BookOpen, GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { type Card, cards } from '../../cards/card.ts';
import { GAMES, type GameId } from '../../games/list.ts';
import { CardFace } from '../cards/CardFace.tsx';
import { useSettings } from '../settings/store.ts';
import { isStandard } from '../setup/HouseRuleFields.tsx';
import { useText, useWords } from '../text/useText.ts';
import { PlayButtons } from './PlayButtons.tsx';

const EMBLEMS: Record<GameId, readonly Card[]> = {
  hearts: cards('AH 7H QS'),
  sproyte: cards('3C 8D KH'),
};

export function GameTile({ game }: { readonly game: GameId }): ReactNode {
  const text = useText();
  const words = useWords();
  const { level, rules } = useSettings();
  const name = words.games[game];
  return (
    <section className="game-tile on-felt">
      <div className="game-about">
        <h2>{name}</h2>
        <p>{text.home.about[game]}</p>
      </div>
      <div className="emblem">
        {EMBLEMS[game].map((card) => (
          <CardFace key={card} card={card} />
        ))}
      </div>
      <div className="game-terms">
        <p className="quiet">
          {text.home.opponents(words.levels[level])}
          {!isStandard(GAMES[game], rules[game]) && ` · ${text.home.withHouseRules}`}
        </p>
        <Link
          href={`/learn/${game}`}
          className="button plain"
          aria-label={`${text.home.learn}: ${name}`}
        >
          <GraduationCap />
          {text.home.learn}
        </Link>
      </div>
      <PlayButtons game={game}>
        <Link
          href={`/rules/${game}`}
          className="button plain"
          aria-label={`${text.common.rules}: ${name}`}
        >
          <BookOpen />
          {text.common.rules}
        </Link>
      </PlayButtons>
    </section>
  );
}
