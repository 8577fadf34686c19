import type { ReactNode } from 'react';
import { useVoice } from '../../../table/game-ui.ts';
import { trickLine } from '../../../table/narration.ts';
import { ownSeat } from '../../../table/scene.ts';
import { TableNote } from '../../../table/TableNote.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/messages.tsx';
import type { Picture } from './follower.ts';
import { usePlayText } from './text/usePlayText.ts';

interface Props {
  readonly picture: Picture;
  onSkip(): void;
}

/** Marks the table as showing the past, and tells each card in place of who is waited for. */
export function PastNote({ picture, onSkip }: Props): ReactNode {
  const text = usePlayText().missed;
  const { scene } = picture;
  const { happened, dealIndex } = scene.snapshot;
  const voice = useVoice(scene.snapshot);

  function line(): string | null {
    if (picture.catchingUp === 'fetching') return text.fetching;
    if (scene.hurried) return voice.text.table.playingOut;
    if (happened.type === 'play') {
      const card = voice.words.card(happened.card);
      // "You play" would be untrue of a card that a bot chose.
      const play =
        happened.seat === ownSeat(scene.snapshot)
          ? text.ownCard(card)
          : voice.text.table.plays(voice.who(happened.seat), card);
      return trickLine(scene, voice) ?? play;
    }
    return voice.ui.news?.(scene.snapshot, voice) ?? `${voice.text.common.deal(dealIndex + 1)}.`;
  }

  return (
    <TableNote
      title={picture.stoodIn ? text.byBot : text.title}
      actions={<Button onClick={onSkip}>{text.skip}</Button>}
    >
      {/* A screen reader is told each card by the table itself. */}
      <p className="past-line" aria-hidden="true">
        {line()}
      </p>
    </TableNote>
  );
}

/** The same mark, on a score sheet from the past. */
export function PastNotice({ onSkip }: Pick<Props, 'onSkip'>): ReactNode {
  const text = usePlayText().missed;
  return <Notice action={<Button onClick={onSkip}>{text.skip}</Button>}>{text.title}</Notice>;
}
