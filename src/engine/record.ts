import * as z from 'zod/mini';
import type { Card } from '../cards/card.ts';
import type { Action, Game, GameTypes } from './game.ts';
import { dealRequest } from './match.ts';
import { accept, type Result } from './refusal.ts';
import { insist, playsShape, reading, readRules, readShape } from './shape.ts';
import type { Play } from './trick.ts';

export const RECORD_VERSION = 1;

/** What happens in a deal before the first card is played. */
export interface Opening<T extends GameTypes> {
  readonly setup: T['setup'];
  /** The passes or the exchanges, in order. */
  readonly swaps: readonly Action[];
}

/** The fields of a deal record that are a game's own. */
export interface RecordFormat<T extends GameTypes = GameTypes> {
  /** Throws `Malformed` unless the record holds one whole pack. */
  read(record: unknown): Opening<T>;
  write(deal: T['deal']): object;
}

/** One move, with the deal as it stood. */
interface Step<T extends GameTypes> {
  readonly before: T['deal'];
  readonly action: Action;
}

export interface Replayed<T extends GameTypes = GameTypes> {
  readonly deal: T['deal'];
  /** The passes or exchanges, then the plays. */
  readonly steps: readonly Step<T>[];
  /** The cards that could be played, before each play. */
  readonly legal: readonly (readonly Card[])[];
  readonly outcome: T['outcome'];
}

interface Script<T extends GameTypes> extends Opening<T> {
  readonly rules: T['rules'];
  readonly plays: readonly Play[];
}

export function writeDeal<T extends GameTypes>(
  game: Game<T>,
  format: RecordFormat<T>,
  deal: T['deal'],
): object {
  const { rules, plays } = deal;
  return { version: RECORD_VERSION, game: game.id, rules, ...format.write(deal), plays };
}

/** Returns a function that checks and scores the game's records. */
export function dealReplayer<T extends GameTypes>(
  game: Game<T>,
  format: RecordFormat<T>,
): (record: unknown) => Result<Replayed<T>> {
  const shape = z.object({ rules: z.optional(z.unknown()), plays: playsShape(game.seats) });

  function readScript(record: unknown): Script<T> {
    const { setup, swaps } = format.read(record);
    const { rules, plays } = readShape(shape, record);
    const wanted = setup.hands.flat().length;
    insist(plays.length === wanted, `A whole deal has ${wanted} plays, not ${plays.length}`);
    return { rules: readRules(game.options, rules), setup, swaps, plays };
  }

  return (record) => {
    const script = reading('bad-record', () => readScript(record));
    return script.ok ? playScript(game, script.value) : script;
  };
}

function playScript<T extends GameTypes>(game: Game<T>, script: Script<T>): Result<Replayed<T>> {
  let deal = game.start(script.rules, script.setup);
  const steps: Step<T>[] = [];
  for (const swap of script.swaps) {
    const applied = game.apply(deal, swap);
    if (!applied.ok) return applied;
    steps.push({ before: deal, action: swap });
    deal = applied.value;
  }

  const legal: (readonly Card[])[] = [];
  for (const [index, play] of script.plays.entries()) {
    const applied = game.apply(deal, play);
    if (!applied.ok) return { ok: false, error: { ...applied.error, play: index } };
    steps.push({ before: deal, action: play });
    legal.push(dealRequest(game, deal, play.seat).legal);
    deal = applied.value;
  }
  return accept({ deal, steps, legal, outcome: game.outcome(deal) });
}
