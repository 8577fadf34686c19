import type { GameTypes } from '../../engine/game.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Trick } from '../../engine/trick.ts';
import type { Voice } from './voice.ts';

/** What there is to say of one game in particular. It is only ever shown a seat's view. */
export interface Commentary<T extends GameTypes = GameTypes> {
  readonly tricks: number;
  goal(voice: Voice, rules: T['rules']): string;
  dealBegun(voice: Voice, view: T['view']): string[];
  /** The question of the pass or the exchange. */
  askSwap(voice: Voice, view: T['view']): string;
  swapped(voice: Voice, view: T['view'], seat: Seat): string[];
  trickTaken(voice: Voice, view: T['view'], trick: Trick): string[];
  /** The rows that show how the deal stands. */
  standing(voice: Voice, view: T['view']): string[];
  dealEnded(voice: Voice, outcome: T['outcome']): string[];
}
