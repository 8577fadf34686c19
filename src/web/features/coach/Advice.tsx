import './hint.css';
import { ChevronRight, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { without } from '../../../cards/card.ts';
import type { Hint } from '../../../coach/types.ts';
import type { Choice } from '../../../engine/game.ts';
import type { Snapshot } from '../../../table/snapshot.ts';
import { useVoice } from '../../table/game-ui.ts';
import { gameIdOf } from '../../table/scene.ts';
import { TableNote } from '../../table/TableNote.tsx';
import { IconButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Alternatives } from './Alternatives.tsx';
import { CardNames, Explanation, type Grounds, useAdvice, useIdeas, Why } from './Explanation.tsx';
import { useHintText } from './text.ts';

/** A line in a note that opens a dialog. */
export function NoteButton(props: { readonly label: string; onClick(): void }): ReactNode {
  return (
    <button type="button" className="note-button" onClick={props.onClick}>
      <span>{props.label}</span>
      <ChevronRight />
    </button>
  );
}

/** The figures and the idea at length, a tap away. */
export function More(props: Grounds & { readonly children?: ReactNode }): ReactNode {
  const text = useHintText();
  const [isOpen, setOpen] = useState(false);
  const idea = useIdeas(props.game)[props.idea?.code ?? ''];
  const hasAdvice = useAdvice(props) !== '';
  if (!hasAdvice && !props.children) return null;
  return (
    <>
      <NoteButton
        label={idea ? text.moreOn(idea.name) : text.figures}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog title={idea?.name ?? text.comparison} onClose={() => setOpen(false)}>
          {idea && <p>{idea.about}</p>}
          <Explanation {...props} />
          {props.children}
        </Dialog>
      )}
    </>
  );
}

export interface AdviceProps {
  readonly choice: Choice;
  /** Null while the choice is only a guess. */
  readonly hint: Hint | null;
  readonly snapshot: Snapshot;
  onClose(): void;
}

export function Advice({ choice, hint, snapshot, onClose }: AdviceProps): ReactNode {
  const text = useHintText();
  const voice = useVoice(snapshot);
  const game = gameIdOf(snapshot);
  const isPass = snapshot.turn?.ask === 'pass';

  function title(): ReactNode {
    if ('card' in choice) return (hint ? text.play : text.perhaps)(voice.words.card(choice.card));
    if (choice.cards.length === 0) return hint ? text.keepAll : text.perhapsKeepAll;
    const order = isPass ? text.pass : text.exchange(choice.cards.length);
    return (
      <>
        {hint ? order : text.perhapsMarked}
        <span className="unseen">: {voice.listCards(choice.cards)}</span>
      </>
    );
  }

  const close = <IconButton icon={X} label={voice.text.common.close} onClick={onClose} />;
  if (!hint) {
    return (
      <TableNote title={title()} actions={close}>
        <p>{text.thinksOn}</p>
      </TableNote>
    );
  }
  const { alternatives, reason, idea } = hint;
  const grounds = { game, best: choice, reason, idea };
  const exchanged = 'cards' in choice && !isPass ? choice.cards : [];
  const kept = exchanged.length > 0 ? without(snapshot.view.hand, exchanged) : [];
  return (
    <TableNote title={title()} actions={close}>
      {kept.length > 0 && (
        <p>
          {text.keep} <CardNames cards={kept} />
        </p>
      )}
      <Why {...grounds} />
      {alternatives.length > 1 && (
        <More {...grounds}>
          <Alternatives alternatives={alternatives} game={game} />
        </More>
      )}
    </TableNote>
  );
}
