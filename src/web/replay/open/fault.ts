// Why a record is refused, in terms that can be put in the reader's language.
import { type Card, parseCard } from '../../../cards/card.ts';
import { RECORD_VERSION } from '../../../engine/record.ts';
import type { Refusal } from '../../../engine/refusal.ts';
import { parseGameId } from '../../../games/list.ts';
import { type Story, storyOf } from '../story.ts';

export type Fault =
  | { readonly kind: 'not-json' | 'not-a-deal' | 'newer' | 'swap' }
  | { readonly kind: 'field'; readonly field: string }
  | { readonly kind: 'card-twice'; readonly card: Card }
  | { readonly kind: 'play-count'; readonly wanted: number; readonly found: number }
  /** `play` is counted from 1. */
  | { readonly kind: 'out-of-turn' | 'not-held' | 'illegal'; readonly play: number };

/** A malformed record is refused in an English sentence, which names what is at fault. */
function malformation(message: string): Fault {
  const card = parseCard(/^(\w+) appears twice/.exec(message)?.[1] ?? '');
  if (card) return { kind: 'card-twice', card };
  const counts = /has (\d+) plays, not (\d+)/.exec(message);
  if (counts) return { kind: 'play-count', wanted: Number(counts[1]), found: Number(counts[2]) };
  return { kind: 'field', field: /"([^"]+)"/.exec(message)?.[1] ?? 'rules' };
}

function faultOf({ code, message, play }: Refusal): Fault {
  if (code === 'bad-record') return malformation(message);
  if (play === undefined) return { kind: 'swap' };
  if (code === 'not-your-turn') return { kind: 'out-of-turn', play: play + 1 };
  return { kind: code === 'card-not-held' ? 'not-held' : 'illegal', play: play + 1 };
}

export function checkRecord(record: unknown): { story: Story } | { fault: Fault } {
  if (record === undefined) return { fault: { kind: 'not-json' } };
  const story = storyOf(record);
  if (story.ok) return { story: story.value };
  const { version, game }: Record<string, unknown> = Object(record);
  if (typeof version === 'number' && version > RECORD_VERSION) return { fault: { kind: 'newer' } };
  const namesGame = typeof game === 'string' && parseGameId(game) !== null;
  return { fault: namesGame ? faultOf(story.error) : { kind: 'not-a-deal' } };
}
