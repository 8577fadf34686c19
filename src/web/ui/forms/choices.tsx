import type { ReactNode } from 'react';
import { LEVELS } from '../../../engine/bot.ts';
import { GAME_IDS, type GameId, levelIn } from '../../../games/list.ts';
import { changeSettings, useSettings } from '../../platform/settings.ts';
import { Segments } from '../fields.tsx';
import { useText, useWords } from '../text/useText.ts';

interface GameProps {
  readonly label?: string;
  readonly hint?: string;
  readonly among?: readonly GameId[];
  readonly value: GameId | null;
  onChange(game: GameId): void;
}

export function GameChoice({ label, among = GAME_IDS, ...choice }: GameProps): ReactNode {
  const { common } = useText();
  const { games } = useWords();
  return (
    <Segments<GameId>
      label={label ?? common.game}
      values={among}
      nameOf={(game) => games[game]}
      {...choice}
    />
  );
}

/** One setting serves both solo play and the free seats of an online table. */
export function LevelChoice({ game }: { readonly game: GameId }): ReactNode {
  const text = useText().setup;
  const { levels } = useWords();
  const level = levelIn(game, useSettings().level);
  return (
    <Segments
      className="level-choice"
      label={text.level}
      hint={text.levels[level]}
      values={LEVELS.filter((each) => levelIn(game, each) === each)}
      value={level}
      nameOf={(each) => levels[each]}
      onChange={(chosen) => changeSettings({ level: chosen })}
    />
  );
}
