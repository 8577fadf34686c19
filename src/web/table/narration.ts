import { suitLed } from '../../engine/trick.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import type { Swap } from './game-ui.ts';
import { uiOf } from './game-uis.ts';
import { type Scene, trickOnTable } from './scene.ts';
import type { Choosing, Complaint } from './useChoosing.ts';
import type { Voice } from './voice.ts';

function sentences(...parts: readonly (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join(' ');
}

function explain(complaint: Complaint, snapshot: Snapshot, swap: Swap, voice: Voice): string {
  if (complaint === 'not-your-turn') return voice.text.table.notYourTurn;
  if (complaint === 'too-many') return voice.text.table.tooMany(swap.most);
  const led = suitLed(snapshot.view.plays, snapshot.players.length);
  return voice.words.refusals[complaint](led ?? 'C');
}

function prompt({ view, players, turn }: Snapshot, swap: Swap, { text }: Voice): string | null {
  if (!turn) return null;
  if (turn.ask !== 'play') return swap.prompt;
  return view.plays.length % players.length === 0 ? text.table.yourLead : text.table.yourTurn;
}

/** The answer to the player's last touch, if it needs one. */
export function feedback(
  scene: Scene,
  choosing: Choosing,
  swap: Swap,
  voice: Voice,
): string | null {
  const { complaint, turn, raised } = choosing;
  if (complaint) return explain(complaint, scene.snapshot, swap, voice);
  const card = turn?.ask === 'play' ? raised[0] : undefined;
  return card ? voice.text.table.tapAgain(voice.words.card(card)) : null;
}

/** What happens now, and who is waited for. */
export function statusLine(scene: Scene, swap: Swap, voice: Voice): string {
  const { snapshot, phase } = scene;
  const text = voice.text.table;
  const { winner } = trickOnTable(scene);
  if (phase === 'scoring') return text.dealOver;
  if (snapshot.decided) return text.playingOut;
  if (winner !== null) return text.takesTrick(voice.who(winner));
  const waiting = text.waitingFor(voice.words.list(snapshot.toAct.map(voice.nameOf)));
  return sentences(uiOf(snapshot).news(snapshot, voice), prompt(snapshot, swap, voice) ?? waiting);
}

function lastMove(snapshot: Snapshot, voice: Voice): string | null {
  const { happened, view } = snapshot;
  const { text, words, who } = voice;
  const ui = uiOf(snapshot);
  switch (happened.type) {
    case 'deal':
      return sentences(
        `${text.common.deal(snapshot.dealIndex + 1)}.`,
        ui.opening?.(snapshot, voice),
      );
    case 'play':
      return text.table.plays(who(happened.seat), words.card(happened.card));
    case 'swap': {
      const { cards, from } = ui.gained(snapshot);
      const drew = from === 'stock' && happened.seat === view.seat && cards.length > 0;
      return drew ? text.sproyte.drew(voice.listCards(cards)) : null;
    }
    case 'undo':
      return text.table.undone;
  }
}

/** What a screen reader is told as a scene begins: each play and trick, and one's own turn. */
export function spokenLine(scene: Scene, swap: Swap, voice: Voice): string {
  const { snapshot, phase, animated } = scene;
  if (snapshot.decided && phase === 'live') return voice.text.table.playingOut;
  const { winner } = trickOnTable(scene);
  if (winner !== null) {
    return sentences(lastMove(snapshot, voice), voice.text.table.takesTrick(voice.who(winner)));
  }
  if (phase === 'scoring') return '';
  const alreadyTold =
    animated && snapshot.happened.type === 'play' && !trickOnTable(scene).plays[0];
  const news = uiOf(snapshot).news(snapshot, voice);
  return sentences(!alreadyTold && lastMove(snapshot, voice), news, prompt(snapshot, swap, voice));
}
