import { type ReactNode, useRef } from 'react';
import type { Choice } from '../../engine/game.ts';
import { Announcer } from './Announcer.tsx';
import type { SentMove } from './company.ts';
import { uiOf } from './game-uis.ts';
import { Hand } from './Hand.tsx';
import type { Spot } from './motion.ts';
import { feedback, spokenLine, statusLine } from './narration.ts';
import { gameOf, gatheredPlays, type Scene } from './scene.ts';
import { TrickArea } from './TrickArea.tsx';
import { useChoosing } from './useChoosing.ts';
import { useVoice } from './voice.ts';

interface Props {
  readonly scene: Scene;
  readonly sent: SentMove | null;
  act(choice: Choice): void;
}

function originOfNewCards({ snapshot, animated }: Scene): Spot | null {
  if (!animated) return null;
  if (snapshot.happened.type === 'deal') return uiOf(snapshot).dealer(snapshot);
  return snapshot.happened.type === 'swap' ? uiOf(snapshot).gained(snapshot).from : null;
}

/** The middle, the status line and the hand: where the player's choices are made. */
export function PlayArea({ scene, sent, act }: Props): ReactNode {
  const { snapshot } = scene;
  const voice = useVoice(snapshot);
  const ui = uiOf(snapshot);
  const playedFrom = useRef<DOMRect | null>(null);
  const choosing = useChoosing(scene, ui.swap(snapshot, 0, voice).most, sent?.choice ?? null, act);
  const { turn, raised } = choosing;
  const swap = ui.swap(snapshot, raised.length, voice);
  const swapping = turn !== null && turn.ask !== 'play';
  const answer = sent ? sent.note : feedback(scene, choosing, swap, voice);
  const firstTrick = gatheredPlays(scene).length === 0;

  return (
    <>
      <TrickArea scene={scene} playedFrom={playedFrom} />
      <p className="status" data-turn={turn?.ask} data-complaint={choosing.complaint !== null}>
        <span>{answer ?? statusLine(scene, swap, voice)}</span>
      </p>
      {!snapshot.spectating && (
        <Hand
          key={snapshot.dealIndex}
          cards={snapshot.view.hand}
          ranking={gameOf(snapshot).ranking(snapshot.view)}
          legal={turn?.legal ?? null}
          raised={raised}
          fresh={firstTrick ? ui.gained(snapshot).cards : []}
          choosing={swapping}
          origin={originOfNewCards(scene)}
          onPick={(card, { touch, box }) => {
            playedFrom.current = box;
            choosing.pick(card, touch);
          }}
        />
      )}
      <div className="centre">
        <span className="spot" data-spot="stock" />
        <span className="spot" data-spot="aside" />
        {ui.isSwapping(snapshot) && ui.centre(snapshot, voice)}
        {ui.isSwapping(snapshot) && (
          <button
            type="button"
            className={swap.urged ? 'button primary swap-button' : 'button swap-button'}
            data-shown={swapping}
            disabled={!swapping || !swap.ready}
            onClick={() => act({ cards: raised })}
          >
            {swap.button}
          </button>
        )}
      </div>
      <Announcer line={spokenLine(scene, swap, voice)} />
      <Announcer line={answer} />
    </>
  );
}
