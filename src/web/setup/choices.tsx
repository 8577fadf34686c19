import type { ReactNode } from 'react';
import { LEVELS } from '../../engine/bot.ts';
import { GAME_IDS, type GameId } from '../../games/list.ts';
import { changeSettings, useSettings } from '../settings/store.ts';
import { useText, useWords } from '../text/useText.ts';
import { Segments } from '../ui/fields.tsx';

interface GameProps {
  readonly label?: string;
  readonly hint?: string;
  readonly value: GameId | null;
  onChange(game: GameId): void;
}

export function GameChoice({ label, ...choice }: GameProps): ReactNode {
  const { common } = useText();
  const { games } = useWords();
  return (
    <Segments<GameId>
      label={label ?? common.game}
      values={GAME_IDS}
      nameOf={(game) => games[game]}
      {...choice}
    />
  );
}

/** One setting serves both solo play and the free seats of an online table. */
export function LevelChoice(): ReactNode {
  const text = useText().setup;
  const { levels } = useWords();
  const { level } = useSettings();
  return (
    <Segments
      className="level-choice"
      label={text.level}
      hint={text.levels[level]}
      values={LEVELS}
      value={level}
      nameOf={(each) => levels[each]}
      onChange={(chosen) => changeSettings({ level: chosen })}
    />
  );
}
