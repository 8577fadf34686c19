import { seededRandom } from '../cards/random.ts';
import type { Choice } from '../engine/game.ts';
import { defaultRules } from '../engine/options.ts';
import { BOTS } from '../games/bots/list.ts';
import { GAMES, type GameId } from '../games/list.ts';
import { type Snapshot, snapshotOf } from '../table/snapshot.ts';
import type { Player, TableState } from '../table/state.ts';
import { memoryLog, Table } from '../table/table.ts';

const LEARNER = 0;
/** These play by rules of thumb, so the deal opens the same way on every machine. */
const LEVEL = 'medium';

/** A table with the standard rules and a prepared first deal. Nothing of it is stored. */
export class LessonTable {
  #table: Table | null = null;

  /** `tell` gets the deal, and then each event. */
  async start(
    game: GameId,
    names: readonly string[],
    tell: (snapshot: Snapshot) => void,
  ): Promise<void> {
    const { options } = GAMES[game];
    const bots = BOTS[game];
    const players = names.map(
      (name, seat): Player => ({ name, bot: seat === LEARNER ? null : LEVEL }),
    );
    const random = seededRandom('lesson');
    function changed(state: TableState): void {
      const snapshot = snapshotOf(state, LEARNER);
      if (snapshot) tell(snapshot);
    }

    this.#table = await Table.open(
      { game, rules: defaultRules(options), players, dealCount: 1 },
      {
        log: memoryLog(),
        setups: bots.lessonDeal && [bots.lessonDeal],
        random,
        changed,
        think: async (_, request) => bots.choose(LEVEL, request, random),
      },
    );
    await this.#table.advance();
  }

  async act(decision: number, choice: Choice): Promise<void> {
    await this.#table?.act(LEARNER, decision, choice);
    await this.#table?.advance();
  }
}
