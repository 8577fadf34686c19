import { setImmediate, setTimeout } from 'node:timers/promises';
import { secureRandom } from '../../cards/random.ts';
import { decisionRandom } from '../../engine/bot.ts';
import { shufflingRandom } from '../../engine/dealing.ts';
import type { Game } from '../../engine/game.ts';
import { unwrap } from '../../engine/refusal.ts';
import { allSeats, type Seat } from '../../engine/seats.ts';
import { chooseMove } from '../../games/bots/bundled.ts';
import { GAMES, type GameId } from '../../games/list.ts';
import { type Snapshot, snapshotOf } from '../../table/snapshot.ts';
import type { TableState, TableTerms } from '../../table/state.ts';
import { memoryLog, Table, type TableHost } from '../../table/table.ts';
import type { Language } from '../../words/language.ts';
import { DEFAULT_OPPONENT, PERSON, rulesArgument, type SeatKind } from '../common/arguments.ts';
import { EXIT_USAGE, Failure, printJson } from '../common/output.ts';
import { COMMENTARIES } from '../games/list.ts';
import { Keyboard } from '../play/keyboard.ts';
import { Narrator } from '../play/narrator.ts';
import { askPerson, type Desk } from '../play/person.ts';
import { openRecorder } from '../play/recorder.ts';
import { localLanguage, wantsColour } from '../play/surroundings.ts';
import { TerminalVoice } from '../play/voice.ts';

export interface PlayOptions {
  readonly seats?: readonly SeatKind[];
  readonly seed?: number;
  readonly rules?: unknown;
  readonly record?: string;
  readonly lang?: Language;
  readonly json?: boolean;
}

/** Long enough for a person to follow the cards as they fall. */
const BOT_PAUSE_MS = 350;

function seatsOf(game: Game, given: readonly SeatKind[] | undefined): readonly SeatKind[] {
  if (!given) return allSeats(game.seats).map((seat) => (seat === 0 ? PERSON : DEFAULT_OPPONENT));
  if (given.length !== game.seats) {
    const message = `--seats: ${game.id} has ${game.seats} seats, not ${given.length}`;
    throw new Failure(message, EXIT_USAGE);
  }
  if (given.indexOf(PERSON) !== given.lastIndexOf(PERSON)) {
    const message = `--seats: only one can be "${PERSON}", as one screen cannot hide two hands`;
    throw new Failure(message, EXIT_USAGE);
  }
  return given;
}

function thinker(
  seed: number | undefined,
  paced: boolean,
  signal: AbortSignal,
): TableHost['think'] {
  return async (level, request) => {
    // Even with no pause, the event loop must get a turn, or Ctrl-C would go unheard.
    await (paced ? setTimeout(BOT_PAUSE_MS, null, { signal }) : setImmediate(null, { signal }));
    const random = seed === undefined ? secureRandom(crypto) : decisionRandom(seed, request);
    return chooseMove(level, request, random);
  };
}

function seenFrom(seat: Seat, state: TableState): Snapshot {
  const snapshot = snapshotOf(state, seat);
  if (!snapshot) throw new Error('The table has not dealt');
  return snapshot;
}

async function playWithPerson(table: Table, seat: Seat, desk: Desk): Promise<void> {
  try {
    for (;;) {
      await table.advance();
      const snapshot = seenFrom(seat, table.state);
      const wish = snapshot.turn && (await askPerson(desk, snapshot, snapshot.turn));
      if (wish === null || wish === 'quit') return;
      const { decision } = snapshot;
      unwrap(
        await (wish === 'undo' ? table.undo(seat, decision) : table.act(seat, decision, wish)),
      );
    }
  } finally {
    desk.keyboard.close();
  }
}

export async function play(id: GameId, options: PlayOptions): Promise<void> {
  const { seed, json } = options;
  const game = GAMES[id];
  const rules = rulesArgument(game, options.rules);
  const seats = seatsOf(game, options.seats);
  const person = seats.includes(PERSON) ? seats.indexOf(PERSON) : null;
  const record = options.record === undefined ? null : openRecorder(options.record);

  const screen = json || options.record === '-' ? process.stderr : process.stdout;
  const show = (lines: readonly string[]): void => {
    if (person !== null || !json) screen.write(lines.map((line) => `${line}\n`).join(''));
  };
  const language = options.lang ?? localLanguage(process.env);
  const colour = wantsColour(process.env, screen.isTTY);
  const voice = new TerminalVoice({ language, colour, seats: game.seats, person });
  const players = seats.map((kind, seat) => ({
    name: voice.name(seat),
    bot: kind === PERSON ? null : kind,
  }));
  const terms: TableTerms = { game: id, rules, players };
  const narrator = new Narrator(voice, terms, COMMENTARIES[id]);

  const stop = new AbortController();
  process.on('SIGINT', () => stop.abort());
  const table = await Table.open(terms, {
    log: memoryLog(),
    random: seed === undefined ? secureRandom(crypto) : shufflingRandom(seed),
    think: thinker(seed, person !== null && screen.isTTY && process.stdin.isTTY, stop.signal),
    changed(state) {
      record?.(state);
      show(narrator.news(seenFrom(person ?? 0, state)));
    },
  });

  show(narrator.welcome());
  try {
    if (person === null) await table.advance();
    else {
      const keyboard = new Keyboard(screen, stop);
      await playWithPerson(table, person, { voice, narrator, keyboard, show });
    }
  } catch (error) {
    if ((error as Error).name !== 'AbortError') throw error;
  }

  const end = seenFrom(person ?? 0, table.state);
  show(narrator.farewell(end));
  const marks = end.assisted ? { assisted: true } : {};
  if (json) await printJson({ totals: end.totals, winners: end.winners ?? [], ...marks });
}
