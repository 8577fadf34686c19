import type { GameId } from '../../../games/list.ts';
import type { Voice } from '../../table/voice.ts';
import type { Facts, Idea, IdeaName } from '../idea.ts';

export interface LearnText {
  readonly subtitle: string;
  readonly skip: string;
  readonly next: string;
  /** A body has room for about 150 letters on a small phone. */
  readonly ideas: {
    readonly [Name in IdeaName]: {
      readonly title: string;
      body(facts: Facts[Name], voice: Voice): string;
    };
  };
  done(game: string): string;
  inShort(game: string): string;
  readonly summary: Record<GameId, readonly string[]>;
  opponents(level: string): string;
}

export function wordingOf<Name extends IdeaName>(
  { name, facts }: Idea<Name>,
  text: LearnText,
  voice: Voice,
): { readonly title: string; readonly body: string } {
  const { title, body } = text.ideas[name];
  return { title, body: body(facts, voice) };
}
