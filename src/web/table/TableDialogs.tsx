import type { ReactNode } from 'react';
import { at } from '../../cards/at.ts';
import type { Trick } from '../../engine/trick.ts';
import { CardFace } from '../cards/CardFace.tsx';
import { HouseRuleList } from '../rules/HouseRuleList.tsx';
import { RuleSections } from '../rules/RuleSections.tsx';
import { useRulesText } from '../rules/useRulesText.ts';
import { SettingsForm } from '../settings/SettingsForm.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { goalLine } from './narration.ts';
import { ScoreSheet } from './ScoreSheet.tsx';
import { gameIdOf, gatheredPlays, type Scene, tricksOf } from './scene.ts';
import { useVoice, type Voice } from './voice.ts';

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
  const rulesText = useRulesText();
  const game = gameIdOf(snapshot);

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
        <Dialog title={rulesText.title(words.games[game])} onClose={onClose}>
          <RuleSections game={game} />
          <h2>{rulesText.inForce}</h2>
          <HouseRuleList rules={snapshot.view.rules} />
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
