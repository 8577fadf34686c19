import { at } from '../../cards/at.ts';
import type { Card } from '../../cards/card.ts';
import type { Choice, Turn } from '../../engine/game.ts';
import { quoted } from '../../engine/shape.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import { printable } from '../common/output.ts';
import type { Keyboard } from './keyboard.ts';
import type { Narrator } from './narrator.ts';
import { readTypedLine, type TypedCommand } from './typed-line.ts';
import type { TerminalVoice } from './voice.ts';

export interface Desk {
  readonly voice: TerminalVoice;
  readonly narrator: Narrator;
  readonly keyboard: Keyboard;
  show(lines: readonly string[]): void;
}

export type Wish = Choice | 'undo' | 'quit';

function object(desk: Desk, objection: string): null {
  desk.show([desk.voice.styled('yellow', objection)]);
  return null;
}

function obey(desk: Desk, snapshot: Snapshot, command: TypedCommand): Wish | null {
  if (command === 'quit') return 'quit';
  if (command === 'undo') {
    return snapshot.canUndo ? 'undo' : object(desk, desk.voice.say.nothingToUndo);
  }
  desk.show(command === 'help' ? desk.voice.say.help : desk.narrator.scoreSheet(snapshot));
  return null;
}

function choose(desk: Desk, snapshot: Snapshot, turn: Turn, cards: readonly Card[]): Wish | null {
  const objection = desk.narrator.objection(snapshot, turn, cards);
  if (objection) return object(desk, objection);
  return turn.ask === 'play' ? { card: at(cards, 0) } : { cards };
}

/** Null when the line has been answered, and the question still stands. */
function wishIn(line: string, desk: Desk, snapshot: Snapshot, turn: Turn): Wish | null {
  const { voice } = desk;
  const { language } = voice.audience;
  const forced = turn.ask === 'play' && turn.legal.length === 1;
  if (forced && line.trim() === '') return { card: at(turn.legal, 0) };

  const typed = readTypedLine(line, { language, hand: snapshot.view.hand, turn });
  switch (typed.kind) {
    case 'command':
      return obey(desk, snapshot, typed.command);
    case 'cards':
      return choose(desk, snapshot, turn, typed.cards);
    case 'unknown':
      return object(desk, voice.say.notACard(printable(quoted(typed.text))));
    case 'ambiguous':
      return object(desk, voice.say.ambiguous(quoted(typed.text), voice.cardList(typed.cards)));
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
