import type { ReactNode } from 'react';
import { at } from '../../cards/at.ts';
import type { Trick } from '../../engine/trick.ts';
import { CardFace } from '../ui/cards/CardFace.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { SettingsForm } from '../ui/forms/settings.tsx';
import { Alert } from '../ui/messages.tsx';
import { CrashGuard } from '../ui/problems.tsx';
import { useVoice, type Voice } from './game-ui.ts';
import { HouseRuleList } from './house-rules.tsx';
import { goalLine } from './narration.ts';
import { RuleSections } from './RuleSections.tsx';
import { ScoreSheet } from './ScoreSheet.tsx';
import { gatheredPlays, type Scene, tricksOf } from './scene.ts';

export type TableDialog = 'scores' | 'rules' | 'settings' | 'last-trick';

interface Props {
  readonly open: TableDialog;
  /** As it was when the dialog was opened: the content holds still while play goes on. */
  readonly scene: Scene;
  onClose(): void;
}

function TrickAgain({ trick, voice }: { readonly trick: Trick; readonly voice: Voice }): ReactNode {
  return (
    <>
      <ol className="last-trick">
        {trick.plays.map(({ seat, card }) => (
          <li key={card}>
            <div
              className={seat === trick.winner ? 'winning' : undefined}
              role="img"
              aria-label={voice.words.card(card)}
            >
              <CardFace card={card} />
            </div>
            <span>{voice.nameOf(seat)}</span>
          </li>
        ))}
      </ol>
      <p>{voice.text.table.tookTrick(voice.who(trick.winner))}</p>
    </>
  );
}

export function TableDialogs({ open, scene, onClose }: Props): ReactNode {
  const { snapshot } = scene;
  const voice = useVoice(snapshot);
  const { text, words } = voice;
  const { game } = voice;

  switch (open) {
    case 'scores':
      return (
        <Dialog title={text.table.scoreSheet} onClose={onClose}>
          <ScoreSheet snapshot={snapshot} showsLatest />
          <p className="quiet">{goalLine(snapshot, voice)}</p>
        </Dialog>
      );
    case 'rules':
      return (
        <Dialog title={text.rules.title(words.games[game])} onClose={onClose}>
          <CrashGuard fallback={<Alert>{text.problems.crash.advice}</Alert>}>
            <RuleSections game={game} />
          </CrashGuard>
          <h2>{text.rules.inForce}</h2>
          <HouseRuleList game={game} rules={snapshot.view.rules} />
        </Dialog>
      );
    case 'settings':
      return (
        <Dialog title={text.settings.title} onClose={onClose}>
          <SettingsForm />
        </Dialog>
      );
    case 'last-trick': {
      const gathered = gatheredPlays(scene).length / snapshot.players.length;
      return (
        <Dialog title={text.table.lastTrick} onClose={onClose}>
          <TrickAgain trick={at(tricksOf(snapshot), gathered - 1)} voice={voice} />
        </Dialog>
      );
    }
  }
}
