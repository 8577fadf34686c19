import { useEffect, useEffectEvent } from 'react';
import {
  allowSound,
  soundCard,
  soundDealing,
  soundSweep,
  soundTune,
  type Tune,
  vibrate,
} from '../platform/sound.ts';
import type { Voice } from './game-ui.ts';
import { highlightOf } from './highlight.ts';
import { decisionOf, endsTrick, ownSeat, type Scene } from './scene.ts';

const OWN_WIN: Tune = [392, 523, 659, 784, 1047];
const OTHERS_WIN: Tune = [523, 440, 523];
/** A card is heard as it lands, and its tune just after. */
const LANDING_S = 0.14;
const TUNE_S = 0.25;

function sound(scene: Scene, voice: Voice): void {
  const { snapshot, phase } = scene;
  const { happened, winners } = snapshot;
  if (phase === 'dealing') {
    soundDealing();
  } else if (phase === 'scoring') {
    const hasWon = winners?.some((seat) => seat === ownSeat(snapshot));
    if (winners) soundTune(hasWon ? OWN_WIN : OTHERS_WIN);
  } else if (phase === 'sweeping' || happened.type === 'swap') {
    soundSweep();
  } else if (happened.type === 'play' && (phase === 'resting' || !endsTrick(snapshot))) {
    if (!scene.hurried) soundCard(LANDING_S);
    const highlight = highlightOf(scene, voice);
    if (highlight?.card === happened.card) soundTune(highlight.tune, TUNE_S);
  }
}

/** Sounds what is seen to happen, and gives a nudge when the player `isAsked`. */
export function useSounds(scene: Scene, voice: Voice, isAsked: boolean): void {
  useEffect(allowSound, []);

  const event = scene.animated ? `${scene.snapshot.sequence} ${scene.phase}` : null;
  const soundScene = useEffectEvent(() => document.hidden || sound(scene, voice));
  useEffect(() => {
    if (event) soundScene();
  }, [event]);

  const question = isAsked && scene.animated ? decisionOf(scene.snapshot) : null;
  useEffect(() => {
    if (question) vibrate();
  }, [question]);
}
