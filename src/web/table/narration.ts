import { hasRunOver } from '../../engine/match.ts';
import type { Seat } from '../../engine/seats.ts';
import { whyNot } from '../../games/list.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import type { Swap, Voice } from './game-ui.ts';
import { highlightOf } from './highlight.ts';
import { endsTrick, gameOf, type Scene, trickOnTable } from './scene.ts';
import type { Choosing, Complaint } from './useChoosing.ts';

export function sentences(...parts: readonly (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join(' ');
}

function explain(
  complaint: Complaint,
  snapshot: Snapshot,
  swap: Swap | undefined,
  voice: Voice,
): string | null {
  if (complaint === 'not-your-turn') return voice.text.table.notYourTurn;
  if (complaint === 'read-first') return voice.text.table.readFirst;
  if (complaint === 'too-many') return voice.text.table.tooMany(swap?.most ?? 0);
  return whyNot(snapshot.view, complaint.card, voice.language);
}

function prompt(
  { view, players, turn }: Snapshot,
  swap: Swap | undefined,
  { text }: Voice,
): string | null {
  if (!turn) return null;
  if (turn.ask !== 'play') return swap?.prompt ?? null;
  return view.plays.length % players.length === 0 ? text.table.yourLead : text.table.yourTurn;
}

/** The answer to the player's last touch, if it needs one. */
export function feedback(
  scene: Scene,
  choosing: Choosing,
  swap: Swap | undefined,
  voice: Voice,
): string | null {
  const { complaint, turn, raised } = choosing;
  if (complaint) return explain(complaint, scene.snapshot, swap, voice);
  const card = turn?.ask === 'play' ? raised[0] : undefined;
  return card ? voice.text.table.tapAgain(voice.words.card(card)) : null;
}

export function verdict(winners: readonly Seat[], { text, words, who, nameOf }: Voice): string {
  const [only, ...others] = winners;
  if (only !== undefined && others.length === 0) return text.table.wins(who(only));
  return text.table.shareWin(words.list(winners.map(nameOf)));
}

/** How the match is won, and when. */
export function goalLine(snapshot: Snapshot, voice: Voice): string {
  const { dealCount, view, outcomes, winners } = snapshot;
  if (winners) return verdict(winners, voice);
  if (dealCount !== undefined) return voice.text.table.endsAfter(dealCount);
  const scores = outcomes.map(({ points }) => points);
  const isPlayOff = hasRunOver(scores, (sofar) => gameOf(snapshot).reachedEnd(view.rules, sofar));
  return isPlayOff ? voice.text.table.playingOff : voice.ui.goal(view.rules, voice.language);
}

/** Who takes the trick that lies full in the middle, if one does. */
export function trickLine(scene: Scene, voice: Voice): string | null {
  const { plays, winner } = trickOnTable(scene);
  if (winner === null) return null;
  const note = voice.ui.trickNote?.(scene.snapshot, plays, voice);
  return sentences(voice.text.table.takesTrick(voice.who(winner)), note);
}

function explainDots(snapshot: Snapshot, { text, ui }: Voice): string | null {
  const { plays, seat } = snapshot.view;
  const hasPlayed = plays.some((play) => play.seat === seat);
  return !hasPlayed && ui.swap?.gained(snapshot).cards.length ? text.table.dots : null;
}

/** What happens now, and who is waited for. */
export function statusLine(scene: Scene, swap: Swap | undefined, voice: Voice): string {
  const { snapshot, phase } = scene;
  const text = voice.text.table;
  if (phase === 'dealing') return text.dealing;
  if (phase === 'scoring')
    return snapshot.winners ? verdict(snapshot.winners, voice) : text.dealOver;
  // Tricks that play themselves go by too fast to be told one by one.
  if (scene.hurried) return text.playingOut;
  const waiting = text.waitingFor(voice.words.list(snapshot.toAct.map(voice.nameOf)));
  const news = voice.ui.news?.(snapshot, voice) ?? explainDots(snapshot, voice);
  return trickLine(scene, voice) ?? sentences(news, prompt(snapshot, swap, voice) ?? waiting);
}

function lastMove(snapshot: Snapshot, voice: Voice): string | null {
  const { happened } = snapshot;
  const text = voice.text.table;
  if (happened.type === 'undo') return text.undone;
  if (happened.type !== 'play') return null;
  return text.plays(voice.who(happened.seat), voice.words.card(happened.card));
}

/** What a screen reader is told as a scene begins: each play and trick, and one's own turn. */
export function spokenLine(
  scene: Scene,
  swap: Swap | undefined,
  voice: Voice,
  isAsked: boolean,
): string {
  const { snapshot, phase, animated } = scene;
  const { ui } = voice;
  if (phase === 'scoring') return '';
  if (phase === 'dealing') return `${voice.text.common.deal(snapshot.dealIndex + 1)}.`;
  if (scene.hurried) return voice.text.table.playingOut;

  // The card that ends a trick has been told already, while the trick rested.
  const alreadyTold = animated && phase === 'live' && endsTrick(snapshot);
  const highlight = highlightOf(scene, voice);
  const story = [
    lastMove(snapshot, voice),
    highlight?.card === snapshot.view.plays.at(-1)?.card && highlight?.text,
    ui.news?.(snapshot, voice),
    ui.aloud?.(snapshot, voice),
  ];
  const next = trickLine(scene, voice) ?? (isAsked && prompt(snapshot, swap, voice));
  return sentences(...(alreadyTold ? [] : story), next);
}
