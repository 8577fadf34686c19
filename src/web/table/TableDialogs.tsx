import { BookOpen, ClipboardList, Eye, type LucideIcon, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { SettingsForm } from '../ui/forms/settings.tsx';
import { Alert } from '../ui/messages.tsx';
import { CrashGuard } from '../ui/problems.tsx';
import { useText } from '../ui/text/useText.ts';
import { useVoice } from './game-ui.ts';
import { HouseRuleList } from './house-rules.tsx';
import { LastTrick } from './LastTrick.tsx';
import { goalLine } from './narration.ts';
import { RuleSections } from './RuleSections.tsx';
import { ScoreSheet } from './ScoreSheet.tsx';
import { gatheredTricks, type Scene, settledOf } from './scene.ts';

const IN_MENU = ['last-trick', 'scores', 'rules', 'settings'] as const;
type Choosable = (typeof IN_MENU)[number];
export type TableDialog = Choosable | 'menu';

export function useDialogChoices(): Record<Choosable, { icon: LucideIcon; label: string }> {
  const { table, common, settings } = useText();
  return {
    'last-trick': { icon: Eye, label: table.lastTrick },
    scores: { icon: ClipboardList, label: table.scores },
    rules: { icon: BookOpen, label: common.rules },
    settings: { icon: Settings, label: settings.title },
  };
}

interface Props {
  readonly open: TableDialog;
  /** As it was when the dialog was opened: the content holds still while others play on. */
  readonly scene: Scene;
  /** Takes the place of the setting for forced cards. */
  readonly forcedSetting: ReactNode;
  onOpen(dialog: TableDialog): void;
  onClose(): void;
}

export function TableDialogs({ open, scene, forcedSetting, onOpen, onClose }: Props): ReactNode {
  const snapshot = settledOf(scene);
  const voice = useVoice(snapshot);
  const choices = useDialogChoices();
  const { text, words, game } = voice;
  const { rules } = snapshot.view;

  function menuItem(dialog: Choosable): ReactNode {
    const { icon: Icon, label } = choices[dialog];
    return (
      <Button key={dialog} onClick={() => onOpen(dialog)}>
        <Icon />
        {label}
      </Button>
    );
  }

  switch (open) {
    case 'menu':
      return (
        <Dialog key={open} title={text.table.menu} onClose={onClose}>
          {IN_MENU.map(menuItem)}
        </Dialog>
      );
    case 'scores':
      return (
        <Dialog title={text.table.scoreSheet} onClose={onClose}>
          <ScoreSheet snapshot={snapshot} scrollsToEnd />
          <p className="quiet">{goalLine(snapshot, voice)}</p>
        </Dialog>
      );
    case 'rules':
      return (
        <Dialog title={text.rules.title(words.games[game])} onClose={onClose}>
          <CrashGuard fallback={<Alert>{text.problems.crash.advice}</Alert>}>
            <RuleSections game={game} rules={rules} dealCount={snapshot.dealCount} />
          </CrashGuard>
          <h2>{text.rules.inForce}</h2>
          <HouseRuleList game={game} rules={rules} hasSetLength={Boolean(snapshot.dealCount)} />
        </Dialog>
      );
    case 'settings':
      return (
        <Dialog title={text.settings.title} onClose={onClose}>
          <SettingsForm forcedSetting={forcedSetting} />
        </Dialog>
      );
    case 'last-trick':
      return (
        <Dialog title={text.table.lastTrick} onClose={onClose}>
          <LastTrick
            trick={gatheredTricks(scene).at(-1)}
            seats={snapshot.players.length}
            voice={voice}
          />
        </Dialog>
      );
  }
}
