import { type ReactNode, useRef } from 'react';
import type { Card } from '../../cards/card.ts';
import type { Choice } from '../../engine/game.ts';
import { Button } from '../ui/Button.tsx';
import { TrickArea } from './felt.tsx';
import { type GameUi, useVoice } from './game-ui.ts';
import { Hand } from './Hand.tsx';
import type { Spot } from './motion.ts';
import { feedback, spokenLine, statusLine } from './narration.ts';
import { Announcer } from './parts.tsx';
import { gameOf, gatheredPlays, type Scene } from './scene.ts';
import type { SentMove } from './slots.ts';
import { useChoosing } from './useChoosing.ts';

interface Props {
  readonly scene: Scene;
  readonly sent: SentMove | null;
  /** A hint or a lesson's idea. It takes the place of the status line. */
  readonly note: ReactNode;
  /** Said in the status line, unless a touch needs an answer. */
  readonly remark: string | null;
  readonly hinted: readonly Card[];
  /** True while play waits for the note to be read. */
  readonly held: boolean;
  act(choice: Choice): void;
}

function originOfNewCards({ snapshot, animated }: Scene, ui: GameUi): Spot | null {
  if (!animated) return null;
  if (snapshot.happened.type === 'deal') return ui.dealer(snapshot);
  return snapshot.happened.type === 'swap' && ui.swap ? ui.swap.gained(snapshot).from : null;
}

/** The middle, the status line and the hand: where the player's choices are made. */
export function PlayArea({ scene, sent, note, remark, hinted, held, act }: Props): ReactNode {
  const { snapshot } = scene;
  const voice = useVoice(snapshot);
  const { ui } = voice;
  const playedFrom = useRef<DOMRect | null>(null);
  const most = ui.swap?.offer(snapshot, 0, voice).most ?? 0;
  const choosing = useChoosing(scene, { most, sent: sent?.choice ?? null, held, act });
  const { turn, raised } = choosing;
  const swap = ui.swap?.offer(snapshot, raised.length, voice);
  const swapping = turn !== null && turn.ask !== 'play';
  const answer = sent ? sent.note : (feedback(scene, choosing, swap, voice) ?? remark);
  const firstTrick = gatheredPlays(scene).length === 0;

  return (
    <>
      <TrickArea scene={scene} playedFrom={playedFrom} />
      <div className="table-talk">
        <p
          className="status"
          data-turn={turn?.ask}
          data-complaint={choosing.complaint !== null}
          hidden={Boolean(note) && !answer}
        >
          <span>{answer ?? statusLine(scene, swap, voice)}</span>
        </p>
        <div className="note-place" aria-live="polite" aria-atomic="true">
          {note}
        </div>
      </div>
      {!snapshot.spectating && (
        <Hand
          key={snapshot.dealIndex}
          cards={snapshot.view.hand}
          ranking={gameOf(snapshot).ranking(snapshot.view)}
          legal={turn?.legal ?? null}
          raised={raised}
          fresh={(firstTrick && ui.swap?.gained(snapshot).cards) || []}
          hinted={hinted}
          choosing={swapping}
          origin={originOfNewCards(scene, ui)}
          onPick={(card, { touch, box }) => {
            playedFrom.current = box;
            choosing.pick(card, touch);
          }}
        />
      )}
      <div className="centre">
        <span className="spot" data-spot="stock" />
        <span className="spot" data-spot="aside" />
        {ui.swap?.isOn(snapshot) && ui.swap.centre(snapshot, voice)}
        {swap && ui.swap?.isOn(snapshot) && (
          <Button
            kind={swap.urged ? 'primary swap-button' : 'swap-button'}
            data-shown={swapping}
            disabled={!swapping || !swap.ready}
            onClick={() => act({ cards: raised })}
          >
            {swap.button}
          </Button>
        )}
      </div>
      <Announcer line={spokenLine(scene, swap, voice)} />
      <Announcer line={answer} />
    </>
  );
}
