// What a game gives the app, its lesson included.

import type { Card } from '../../../cards/card.ts';
import type { GameTypes } from '../../../engine/game.ts';
import type { Translated } from '../../../words/language.ts';
import type { GameUi, Voice } from '../../table/game-ui.ts';
import type { Scene } from '../../table/scene.ts';

/** A moment for an idea. Where an idea has several, the first to come tells it. */
export interface Cue<Name = string, Facts = object> {
  readonly name: Name;
  /** A task comes on the learner's turn and stays until they move. Any other idea holds play. */
  readonly isTask?: true;
  /** What a style sheet rings on the table while the idea is read. */
  readonly target?: string;
  /** Null unless the idea is true of this scene. */
  factsOf(scene: Scene): Facts | null;
}

interface Wording<Facts = object> {
  readonly title: string;
  /** It has room for about 150 letters on a small phone. */
  body(facts: Facts, voice: Voice): string;
}

/** `Ideas` has each idea's name, and the facts that its sentences mention. */
export type CueOf<Ideas> = { [Name in keyof Ideas]: Cue<Name, Ideas[Name]> }[keyof Ideas];
export type Wordings<Ideas> = { readonly [Name in keyof Ideas]: Wording<Ideas[Name]> };

export interface LessonText<Ideas = Record<string, Wording>> {
  readonly ideas: Ideas;
  readonly summary: readonly string[];
}

export interface Lesson {
  /** In the order in which they are told, should several fall due at once. */
  readonly cues: readonly Cue[];
  readonly text: Translated<LessonText>;
}

/** A game as the app knows it. */
export interface WebGame<T extends GameTypes = GameTypes> extends GameUi<T> {
  /** Fanned out on the first screen. */
  readonly emblem: readonly Card[];

  fetchLesson?(): Promise<Lesson>;
}
