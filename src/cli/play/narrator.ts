import { at } from '../../cards/at.ts';
import type { Card } from '../../cards/card.ts';
import type { Game, Turn } from '../../engine/game.ts';
import { finishedTricks, openTrick, type Play } from '../../engine/trick.ts';
import { GAMES, whyNot } from '../../games/list.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import type { TableTerms } from '../../table/state.ts';
import type { Commentary, TerminalVoice } from './voice.ts';

const HEADING_WIDTH = 60;
const COLUMN_WIDTH = 7;

/** Turns a table's snapshots into lines for the screen. */
export class Narrator {
  readonly #voice: TerminalVoice;
  readonly #terms: TableTerms;
  readonly #game: Game;
  readonly #commentary: Commentary;
  #restPlaysItself = false;

  constructor(voice: TerminalVoice, terms: TableTerms, commentary: Commentary) {
    this.#voice = voice;
    this.#terms = terms;
    this.#game = GAMES[terms.game];
    this.#commentary = commentary;
  }

  welcome(): string[] {
    const voice = this.#voice;
    const { say, words } = voice;
    const names = voice.seatsInOrder().map((seat) => {
      const { name, bot } = at(this.#terms.players, seat);
      if (bot === null) return name;
      return `${name} (${bot === 'random' ? say.randomLevel : words.levels[bot]})`;
    });
    const title = voice.styled('bold', voice.own(GAMES[this.#terms.game].words).name);
    return [
      `${title}. ${this.#commentary.goal(voice, this.#terms.rules)}`,
      say.players(words.list(names)),
      ...(voice.audience.person === null ? [] : [say.helpHint]),
    ];
  }

  /** What has just happened. Of a match between bots, only the end is told. */
  news(snapshot: Snapshot): string[] {
    if (this.#voice.audience.person === null) return [];
    const { happened, view } = snapshot;
    switch (happened.type) {
      case 'deal':
        return this.#dealBegun(snapshot);
      case 'swap':
        return this.#commentary.swap?.done(this.#voice, view, happened.seat) ?? [];
      case 'play':
        return [...this.#cardPlayed(snapshot), ...this.#dealEnded(snapshot)];
      case 'undo':
        return [this.#voice.say.undone, ...this.#trickSoFar(snapshot)];
    }
  }

  /** What the person needs to see before deciding. */
  situation({ view }: Snapshot, turn: Turn): string[] {
    const voice = this.#voice;
    const { labels } = voice.say;
    const hand = voice.row(labels.hand, voice.cards(view.hand, turn.legal));
    if (turn.ask !== 'play') return ['', hand];
    const leads = openTrick(view.plays, this.#game.seats).length === 0;
    const restricted = turn.legal.length < view.hand.length;
    return [
      '',
      ...(leads ? [this.#trickHeading(view.plays.length)] : []),
      ...this.#commentary.standing(voice, view),
      hand,
      ...(restricted ? [voice.row(labels.legal, voice.cards(turn.legal))] : []),
    ];
  }

  question({ view }: Snapshot, turn: Turn): string {
    const voice = this.#voice;
    const { swap } = this.#commentary;
    if (swap && turn.ask !== 'play') return swap.ask(voice, view);
    if (turn.legal.length > 1) return voice.say.askCard;
    return voice.say.askOnlyCard(voice.card(at(turn.legal, 0)));
  }

  /** Why the table would refuse these cards; null if it would not. */
  objection({ view }: Snapshot, turn: Turn, cards: readonly Card[]): string | null {
    const voice = this.#voice;
    for (const [index, card] of cards.entries()) {
      if (!view.hand.includes(card)) return voice.say.notHeld(voice.card(card));
      if (cards.indexOf(card) < index) return voice.say.namedTwice(voice.card(card));
    }
    const { swap } = this.#commentary;
    if (swap && turn.ask !== 'play') return swap.objection(voice, view, cards.length);
    if (cards.length !== 1) return voice.say.oneCard;
    return whyNot(view, at(cards, 0), voice.audience.language);
  }

  scoreSheet({ outcomes, totals }: Snapshot): string[] {
    const voice = this.#voice;
    const seats = voice.seatsInOrder();
    const line = (label: string, cells: readonly (number | string)[]): string =>
      [label, ...seats.map((seat) => at(cells, seat))]
        .map((cell) => String(cell).padStart(COLUMN_WIDTH))
        .join('');
    const names = this.#terms.players.map(({ name }) => name);
    return [
      '',
      line(voice.say.labels.deal, names),
      ...outcomes.map(({ points }, index) => line(String(index + 1), points)),
      voice.styled('bold', line(voice.say.labels.total, totals)),
    ];
  }

  farewell(snapshot: Snapshot): string[] {
    const { say, audience } = this.#voice;
    // A person has just seen the sheet, unless the match was stopped.
    const sheetIsDue = audience.person === null || snapshot.winners === null;
    return [
      ...(sheetIsDue && snapshot.outcomes.length > 0 ? this.scoreSheet(snapshot) : []),
      '',
      this.#voice.styled('bold', this.#verdict(snapshot)),
      ...(snapshot.assisted && snapshot.winners ? [say.assisted] : []),
    ];
  }

  #verdict({ winners }: Snapshot): string {
    const voice = this.#voice;
    if (winners === null) return voice.say.stopped;
    const seats = voice.seatsInOrder().filter((seat) => winners.includes(seat));
    const names = voice.words.list(seats.map((seat) => voice.name(seat)));
    if (seats.length > 1) return voice.say.sharedWin(names);
    return seats[0] === voice.audience.person ? voice.say.youWon : voice.say.won(names);
  }

  #dealBegun({ dealIndex, view }: Snapshot): string[] {
    const voice = this.#voice;
    this.#restPlaysItself = false;
    const heading = `── ${voice.say.deal(dealIndex + 1)} `.padEnd(HEADING_WIDTH, '─');
    return ['', voice.styled('bold', heading), ...this.#commentary.dealBegun(voice, view)];
  }

  #trickHeading(playsBefore: number): string {
    const number = Math.floor(playsBefore / this.#game.seats) + 1;
    return this.#voice.styled('bold', this.#voice.say.trick(number, this.#game.handSize));
  }

  #playRow({ seat, card }: Play): string {
    return this.#voice.row(this.#voice.name(seat), this.#voice.card(card));
  }

  #trickSoFar({ view }: Snapshot): string[] {
    const trick = openTrick(view.plays, this.#game.seats);
    if (trick.length === 0) return [];
    return ['', this.#trickHeading(view.plays.length), ...trick.map((play) => this.#playRow(play))];
  }

  #cardPlayed(snapshot: Snapshot): string[] {
    if (this.#restPlaysItself) return [];
    const { view, decided } = snapshot;
    const { seats } = this.#game;
    const play = at(view.plays, -1);
    const placeInTrick = view.plays.length % seats;
    // The person's own lead had its heading with the question.
    if (placeInTrick === 1 && play.seat !== view.seat) return this.#trickSoFar(snapshot);
    if (placeInTrick !== 0) return [this.#playRow(play)];

    const trick = at(finishedTricks(view.plays, seats, this.#game.ranking(view)), -1);
    this.#restPlaysItself = decided && view.hand.length > 0;
    return [
      this.#playRow(play),
      ...this.#commentary.trickTaken(this.#voice, view, trick),
      ...(this.#restPlaysItself ? [this.#voice.say.restIsPlayedOut] : []),
    ];
  }

  #dealEnded(snapshot: Snapshot): string[] {
    const outcome = snapshot.outcomes[snapshot.dealIndex];
    if (!outcome) return [];
    return [...this.#commentary.dealEnded(this.#voice, outcome), ...this.scoreSheet(snapshot)];
  }
}
