import type { Card } from '../../cards/card.ts';
import type { Highlight, Voice } from './game-ui.ts';
import { gatheredPlays, type Scene, trickOnTable } from './scene.ts';

/** The latest highlight of the trick in the middle, and the card that brought it. */
export function highlightOf(scene: Scene, voice: Voice): (Highlight & { card: Card }) | null {
  const { view } = scene.snapshot;
  const before = gatheredPlays(scene).length;
  const highlights = trickOnTable(scene).plays.flatMap(({ card }, place) => {
    const plays = view.plays.slice(0, before + place + 1);
    const highlight = voice.ui.highlight?.({ ...view, plays }, voice);
    return highlight ? { ...highlight, card } : [];
  });
  return highlights.at(-1) ?? null;
}
