import { Eye, Lightbulb, Menu, Undo2, Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { changeSettings, useSettings } from '../platform/settings.ts';
import { useText } from '../ui/text/useText.ts';
import { useSingleTap } from '../ui/timing.ts';
import { ToolButton } from './parts.tsx';
import { gatheredPlays, type Scene } from './scene.ts';
import type { HintSlots } from './slots.ts';
import { type TableDialog, useDialogChoices } from './TableDialogs.tsx';

interface CornerProps {
  readonly hasMenu: boolean;
  readonly tool: ReactNode;
  open(dialog: TableDialog): void;
}

/** What concerns the match as a whole. */
export function CornerTools({ hasMenu, tool, open }: CornerProps): ReactNode {
  const text = useText().table;
  const { muted } = useSettings();
  const switchSound = useSingleTap(() => changeSettings({ muted: !muted }));
  const choices = useDialogChoices();
  const toolFor = (dialog: keyof typeof choices): ReactNode => (
    <ToolButton {...choices[dialog]} onClick={() => open(dialog)} />
  );
  return (
    <div className="table-tools">
      <ToolButton
        icon={muted ? VolumeX : Volume2}
        label={text.sound}
        aria-pressed={!muted}
        onClick={switchSound}
      />
      {tool}
      {!hasMenu && toolFor('scores')}
      {!hasMenu && toolFor('rules')}
      {!hasMenu && toolFor('settings')}
      {hasMenu && <ToolButton icon={Menu} label={text.menu} onClick={() => open('menu')} />}
    </div>
  );
}

interface HandProps {
  readonly scene: Scene;
  readonly tool: ReactNode;
  readonly hint: HintSlots | undefined;
  readonly onUndo: (() => void) | undefined;
  /** Left out where the last trick is to be had elsewhere. */
  readonly onLastTrick: (() => void) | undefined;
}

/** What concerns the next card. */
export function HandTools({ scene, tool, hint, onUndo, onLastTrick }: HandProps): ReactNode {
  const text = useText().table;
  const undo = useSingleTap(() => onUndo?.());
  return (
    <div className="hand-tools">
      {onLastTrick && (
        <ToolButton
          icon={Eye}
          label={text.lastTrick}
          enabled={gatheredPlays(scene).length > 0}
          onClick={onLastTrick}
        />
      )}
      {tool}
      {onUndo && (
        <ToolButton icon={Undo2} label={text.undo} enabled={scene.canUndo} onClick={undo} />
      )}
      {hint && (
        <ToolButton
          icon={Lightbulb}
          label={text.hint}
          data-tool="hint"
          enabled={hint.available}
          onClick={hint.ask}
        />
      )}
    </div>
  );
}
