import { type ReactNode, useCallback } from 'react';
import type { Snapshot } from '../../../table/snapshot.ts';
import { askSolo } from '../../platform/services.ts';
import { changeSettings } from '../../platform/settings.ts';
import { gameIdOf } from '../../table/scene.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/messages.tsx';
import { useFetched } from '../../ui/requests.tsx';
import { useCatalogue, useWords } from '../../ui/text/useText.ts';
import { useStartMatch } from './matches.ts';

const en = {
  up: (level: string) =>
    `You are clearly ahead of the bots on “${level}”. Would you like a harder match?`,
  down: (level: string) =>
    `The bots on “${level}” are clearly ahead. Would you like a gentler match?`,
  play: (level: string) => `Play on “${level}”`,
};

const da: typeof en = {
  up: (level) => `Du er klart foran robotterne på »${level}«. Vil du have mere modstand?`,
  down: (level) => `Robotterne på »${level}« er klart foran. Vil du have et lettere spil?`,
  play: (level) => `Spil på »${level}«`,
};

const nb: typeof en = {
  up: (level) => `Du ligger klart foran robotene på «${level}». Vil du ha mer motstand?`,
  down: (level) => `Robotene på «${level}» ligger klart foran. Vil du ha et lettere parti?`,
  play: (level) => `Spill på «${level}»`,
};

interface Props {
  readonly id: string;
  readonly snapshot: Snapshot;
}

/** After clear wins or losses, offers the same match at the next level up or down. */
export function LevelAdvice({ id, snapshot }: Props): ReactNode {
  const text = useCatalogue({ en, da, nb });
  const { levels } = useWords();
  const startMatch = useStartMatch(true);
  const step = useFetched(
    useCallback(() => askSolo((solo) => solo.adviseLevel(id)).catch(() => null), [id]),
  );
  if (!step) return null;
  const { from, to, isUp } = step;

  function play(): void {
    changeSettings({ level: to });
    const players = snapshot.players.map(({ name, bot }) => ({ name, bot: bot && to }));
    startMatch({ game: gameIdOf(snapshot), rules: snapshot.view.rules, players });
  }

  return (
    <Notice action={<Button onClick={play}>{text.play(levels[to])}</Button>}>
      {(isUp ? text.up : text.down)(levels[from])}
    </Notice>
  );
}
