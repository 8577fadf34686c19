import type { ReactNode } from 'react';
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
  return (
    <section className="game-tile on-felt">
      <div className="game-about">
        <h2>{words.games[game]}</h2>
        <p>{text.home.about[game]}</p>
        <p className="quiet">
          {text.home.opponents(words.levels[level])}
          {!isStandard(GAMES[game], rules[game]) && ` · ${text.home.withHouseRules}`}
        </p>
      </div>
      <div className="emblem">
        {EMBLEMS[game].map((card) => (
          <CardFace key={card} card={card} />
        ))}
      </div>
      <PlayButtons game={game} withHelp />
    </section>
  );
}
