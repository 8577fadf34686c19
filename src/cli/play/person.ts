import { at } from '../../cards/at.ts';
import type { Card } from '../../cards/card.ts';
import type { Choice, Game, Turn } from '../../engine/game.ts';
import { quoted } from '../../engine/shape.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import { printable } from '../output.ts';
import { readEntry } from './entry.ts';
import type { Keyboard } from './keyboard.ts';
import type { Narrator } from './narrator.ts';
import { objectionTo } from './objection.ts';
import type { Command } from './vocabulary.ts';
import type { Voice } from './voice.ts';

export interface Desk {
  readonly game: Game;
  readonly voice: Voice;
  readonly narrator: Narrator;
  readonly keyboard: Keyboard;
  show(lines: readonly string[]): void;
}

export type Wish = Choice | 'undo' | 'quit';

function object(desk: Desk, objection: string): null {
  desk.show([desk.voice.styled('yellow', objection)]);
  return null;
}

function obey(desk: Desk, snapshot: Snapshot, command: Command): Wish | null {
  if (command === 'quit') return 'quit';
  if (command === 'undo') {
    return snapshot.canUndo ? 'undo' : object(desk, desk.voice.say.nothingToUndo);
  }
  desk.show(command === 'help' ? desk.voice.say.help : desk.narrator.scoreSheet(snapshot));
  return null;
}

function choose(desk: Desk, { view }: Snapshot, turn: Turn, cards: readonly Card[]): Wish | null {
  const objection = objectionTo(desk.voice, { game: desk.game, view, turn, cards });
  if (objection) return object(desk, objection);
  return turn.ask === 'play' ? { card: at(cards, 0) } : { cards };
}

/** Null when the line has been answered, and the question still stands. */
function wishIn(line: string, desk: Desk, snapshot: Snapshot, turn: Turn): Wish | null {
  const { voice } = desk;
  const { language } = voice.audience;
  const forced = turn.ask === 'play' && turn.legal.length === 1;
  if (forced && line.trim() === '') return { card: at(turn.legal, 0) };

  const entry = readEntry(line, { language, hand: snapshot.view.hand, turn });
  switch (entry.kind) {
    case 'command':
      return obey(desk, snapshot, entry.command);
    case 'cards':
      return choose(desk, snapshot, turn, entry.cards);
    case 'unknown':
      return object(desk, voice.say.notACard(printable(quoted(entry.text))));
    case 'ambiguous':
      return object(desk, voice.say.ambiguous(quoted(entry.text), voice.cardList(entry.cards)));
  }
}

/** Asks until the person makes a legal move, takes one back, or leaves. */
export async function askPerson(desk: Desk, snapshot: Snapshot, turn: Turn): Promise<Wish> {
  desk.show(desk.narrator.situation(snapshot, turn));
  for (;;) {
    const line = await desk.keyboard.ask(desk.narrator.question(snapshot, turn));
    const wish = line === null ? 'quit' : wishIn(line, desk, snapshot, turn);
    if (wish) return wish;
  }
}
