import type { Seat } from '../../../engine/seats.ts';
import type { Code } from '../../../search/codes.ts';
import type { Player, Position } from '../../../search/position.ts';
import { lowest, type Ranks, size } from '../../../search/ranks.ts';
import { safestFollow } from './follow.ts';
import { safestLead } from './lead.ts';
import { discardForMoon, followForMoon, leadForMoon, moonIsOn } from './moon.ts';
import { type HeartsForm, moonIsOpen, NOBODY, OPENING_CARD } from './position.ts';
import { safestDiscard } from './shed.ts';

/**
 * Rules of thumb: the medium level, and every seat in a rollout.
 * They look only at the hand of the seat to play, and at what all have seen.
 */
export class ClubPlayer implements Player {
  /** A seat that goes for the moon whatever it holds, for as long as the moon is open. */
  shooter: Seat = NOBODY;
  private readonly form: HeartsForm;

  constructor(form: HeartsForm) {
    this.form = form;
  }

  follow(position: Position, ranks: Ranks): number {
    if (size(ranks) === 1) return lowest(ranks);
    if (this.shoots(position)) return followForMoon(position, ranks);
    return safestFollow(position, this.form, ranks);
  }

  leadOrDiscard(position: Position): Code {
    const { form } = this;
    if (position.placed > 0) {
      return this.shoots(position) ? discardForMoon(position, form) : safestDiscard(position, form);
    }
    if (position.tricksDone === 0) return OPENING_CARD;
    return this.shoots(position) ? leadForMoon(position, form) : safestLead(position, form);
  }

  private shoots(position: Position): boolean {
    return position.turn === this.shooter ? moonIsOpen(position, this.shooter) : moonIsOn(position);
  }
}
