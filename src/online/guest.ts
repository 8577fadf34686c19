import type { Choice } from '../engine/game.ts';
import type { MoveCommand, TableErrorCode, TableView } from './protocol.ts';

/** `unanswered` covers all that may pass: no connection, and a busy or failing server. */
export type Delivery = 'stored' | 'unanswered' | TableErrorCode;

export interface GuestHost {
  send(move: MoveCommand): Promise<Delivery>;
  wait(milliseconds: number): Promise<void>;
  newId(): string;
  /** `rewound` is true if the server is back at an earlier point, as after a restore. */
  show(view: TableView, rewound: boolean): void;
}

const FIRST_PAUSE_MS = 300;
const LONGEST_PAUSE_MS = 3000;

/** One device at an online table. It keeps the views in order, and sends a move until answered. */
export class Guest {
  readonly #host: GuestHost;
  #view: TableView | null = null;
  #isFirstOfConnection = true;
  /** The decision whose move is on its way, or stored but not yet shown. */
  #answered: number | null = null;
  #movesUnderWay = 0;
  #hasLeft = false;

  constructor(host: GuestHost) {
    this.#host = host;
  }

  get view(): TableView | null {
    return this.#view;
  }

  /** The decision that takes no other move for now. */
  get answered(): number | null {
    return this.#answered;
  }

  /** A new socket has opened, and its first view is the truth whatever came before. */
  connected(): void {
    this.#isFirstOfConnection = true;
  }

  receive(view: TableView): void {
    const isOlder = view.sequence < (this.#view?.sequence ?? 0);
    if (isOlder && !this.#isFirstOfConnection) return;
    // A restore may have taken a stored move away, though the sequence is no lower than before.
    const isAllSettled = this.#isFirstOfConnection && this.#movesUnderWay === 0;
    if (isOlder || isAllSettled) this.#answered = null;
    this.#isFirstOfConnection = false;
    this.#view = view;
    this.#host.show(view, isOlder);
  }

  /** Null if this decision has been answered already, as by a double tap. */
  async act(decision: number, choice: Choice): Promise<Delivery | null> {
    if (this.#answered === decision) return null;
    this.#answered = decision;
    this.#movesUnderWay++;
    const answer = await this.#deliver({ ...choice, id: this.#host.newId(), decision });
    this.#movesUnderWay--;
    if (answer !== 'stored' && this.#answered === decision) this.#answered = null;
    return answer;
  }

  /** Stops sending. */
  leave(): void {
    this.#hasLeft = true;
  }

  async #deliver(move: MoveCommand): Promise<Delivery> {
    for (let pause = FIRST_PAUSE_MS; !this.#hasLeft; pause *= 2) {
      const answer = await this.#host.send(move);
      if (answer !== 'unanswered') return answer;
      await this.#host.wait(Math.min(pause, LONGEST_PAUSE_MS));
    }
    return 'unanswered';
  }
}
