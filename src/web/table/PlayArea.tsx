import './talk.css';
import { type ReactNode, useRef } from 'react';
import type { Card } from '../../cards/card.ts';
import { Button } from '../ui/Button.tsx';
import { type GameUi, useVoice } from './game-ui.ts';
import { Hand } from './Hand.tsx';
import { highlightOf } from './highlight.ts';
import type { Spot } from './motion.ts';
import { feedback, spokenLine, statusLine } from './narration.ts';
import { Announcer } from './parts.tsx';
import { gameOf, gatheredPlays, ownPlays, type Scene } from './scene.ts';
import type { SentMove } from './slots.ts';
import { NotePlace } from './TableNote.tsx';
import { TrickArea } from './Trick.tsx';
import { type Habits, useAutoPlay } from './useAutoPlay.ts';
import { useChoosing } from './useChoosing.ts';
import { useSounds } from './useSounds.ts';

interface Props {
  readonly scene: Scene;
  readonly inTwoRows: boolean;
  readonly sent: SentMove | null;
  /** A hint or a lesson's idea. It takes the place of the status line. */
  readonly note: ReactNode;
  /** Said in the status line, unless a touch needs an answer. */
  readonly remark: string | null;
  readonly advised: readonly Card[] | null;
  /** True while play waits for the note to be read. */
  readonly held: boolean;
  readonly habits: Habits;
  /** Stands in the middle. */
  readonly children: ReactNode;
}

function originOfNewCards({ snapshot, animated }: Scene, ui: GameUi): Spot | null {
  if (!animated) return null;
  if (snapshot.happened.type === 'deal') return ui.dealer(snapshot);
  return snapshot.happened.type === 'swap' && ui.swap ? ui.swap.gained(snapshot).from : null;
}

/** The middle, the status line and the hand: where the player's choices are made. */
export function PlayArea(props: Props): ReactNode {
  const { scene, sent, note, advised, held, habits } = props;
  const { snapshot } = scene;
  const { act } = habits;
  const voice = useVoice(snapshot);
  const { ui } = voice;
  const text = voice.text.table;
  const playedFrom = useRef<DOMRect | null>(null);
  const most = ui.swap?.offer(snapshot, 0, voice).most ?? 0;
  const choosing = useChoosing(scene, { most, sent: sent?.choice ?? null, held, advised, act });
  const auto = useAutoPlay(scene, ui, habits);
  const { turn, raised } = choosing;
  const asked = auto.card ? null : turn;
  useSounds(scene, voice, asked !== null);

  const swap = ui.swap?.offer(snapshot, raised.length, voice);
  const isSwapping = turn !== null && turn.ask !== 'play';
  const highlight = highlightOf(scene, voice);
  const firstTrick = gatheredPlays(scene).length === 0;

  function answer(): string | null {
    if (auto.hasClaimed && scene.phase !== 'scoring') return sent?.note ?? text.claimed;
    if (sent) return sent.note;
    if (auto.card) return text.forced;
    return feedback(scene, choosing, swap, voice) ?? props.remark;
  }
  const said = answer();

  return (
    <>
      {highlight?.scenery}
      <div className="middle">
        <TrickArea scene={scene} playedFrom={playedFrom} marked={highlight?.card} />
      </div>
      <div className="table-talk">
        <p
          className="status"
          data-turn={asked?.ask}
          data-complaint={choosing.complaint !== null}
          data-with-note={note && said ? true : undefined}
          hidden={Boolean(note) && !said}
        >
          {highlight && !choosing.complaint && !note && (
            <strong key={highlight.card} className="highlight">
              {highlight.sign}
              {highlight.text}{' '}
            </strong>
          )}
          <span>{said ?? statusLine(scene, swap, voice)}</span>
        </p>
        <NotePlace>{note}</NotePlace>
      </div>
      {!snapshot.spectating && (
        <Hand
          key={snapshot.dealIndex}
          cards={snapshot.view.hand}
          played={ownPlays(snapshot)}
          ranking={gameOf(snapshot).ranking(snapshot.view)}
          inTwoRows={props.inTwoRows}
          legal={turn?.legal ?? null}
          raised={auto.card ? [auto.card] : raised}
          fresh={(firstTrick && ui.swap?.gained(snapshot).cards) || []}
          hinted={advised ?? []}
          choosing={isSwapping}
          origin={originOfNewCards(scene, ui)}
          onPick={(card, manner, from) => {
            playedFrom.current = from;
            choosing.pick(card, manner);
          }}
        />
      )}
      {/* After the hand, so that Tab leads from the chosen cards to their button. */}
      <div className="middle in-front">
        <div className="centre" data-asks={isSwapping}>
          <span className="spot" data-spot="stock" />
          <span className="spot" data-spot="aside" />
          {ui.swap?.isOn(snapshot) && ui.swap.centre(snapshot, voice)}
          {swap && ui.swap?.isOn(snapshot) && (
            <Button
              kind={swap.urged ? 'primary swap-button' : 'swap-button'}
              disabled={!isSwapping || !swap.ready}
              onClick={() => act({ cards: raised })}
            >
              {swap.button}
            </Button>
          )}
          {auto.claim && <Button onClick={auto.claim}>{text.claim}</Button>}
          {props.children}
        </div>
      </div>
      <Announcer line={spokenLine(scene, swap, voice, asked !== null)} />
      <Announcer line={said ?? (auto.claim && text.mayClaim)} />
    </>
  );
}
