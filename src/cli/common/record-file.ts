// Goes through a file of deal records and links, and prints what a command makes of each.
import { createReadStream } from 'node:fs';
import { accept, type Refusal, type Result, refuse } from '../../engine/refusal.ts';
import { idFieldOf } from '../../games/formats.ts';
import { readDealLink } from '../../links/deal.ts';
import type { LinkProblem } from '../../links/envelope.ts';
import { readChallenge } from '../../links/same-cards.ts';
import { recordOfStory } from '../../replay/story.ts';
import { readJsonLines } from './lines.ts';
import { causeOf, EXIT_REFUSED, Failure, print, printable, printJson, tell } from './output.ts';

interface Reader<Found> {
  read(record: unknown): Result<Found>;
  /** The fields for `--json`, after the record's id. */
  asJson(found: Found): object;
  /** The first goes after the line's number. */
  asLines(found: Found): readonly string[];
}

async function* readFile(file: string): AsyncGenerator<Uint8Array> {
  try {
    if (/^https?:\/\//.test(file)) yield Buffer.from(file);
    else yield* file === '-' ? process.stdin : createReadStream(file);
  } catch (error) {
    throw new Failure(`Cannot read ${file}: ${causeOf(error)}`);
  }
}

const LINK_PROBLEMS: Record<LinkProblem, string> = {
  'not-a-link': 'The link holds no deal',
  'cut-off': 'The link is cut off: it must stand whole, on one line',
  altered: 'The link has been altered',
  newer: 'The link was made by a newer Stikk: update Stikk',
};

/** Null for a line that was not meant as a link. */
function recordInLink(text: string): Result<unknown> | null {
  if (text.split('/deal#').length > 2) return refuse('bad-record', 'Write one link a line');
  const link = readDealLink(text);
  if ('value' in link) return accept(recordOfStory(link.value.story));
  if ('value' in readChallenge(text)) {
    return refuse('bad-record', 'It is a "same cards" link, which holds no play');
  }
  const isLink = !text.startsWith('{') && /^https?:|\/(deal|same-cards)\b/.test(text);
  return isLink ? refuse('bad-record', LINK_PROBLEMS[link.problem]) : null;
}

function describeRefusal({ code, play, message }: Refusal): string {
  return `refused, ${code}${play === undefined ? '' : ` at play ${play}`}: ${message}`;
}

function refusalAsJson(line: number, error: Refusal): object {
  return { ok: false, error: { ...error, message: `Line ${line}: ${error.message}` }, line };
}

export async function goThroughRecords<Found>(
  file: string,
  json: boolean | undefined,
  reader: Reader<Found>,
): Promise<void> {
  let accepted = 0;
  let refused = 0;
  for await (const line of readJsonLines(readFile(file), 'bad-record', recordInLink)) {
    const named = line.json.ok ? idFieldOf(line.json.value) : {};
    const found = line.json.ok ? reader.read(line.json.value) : line.json;
    if (found.ok) accepted++;
    else refused++;
    if (refused > 0) process.exitCode = EXIT_REFUSED;

    if (json) {
      const fields = found.ok
        ? { ok: true, ...reader.asJson(found.value) }
        : refusalAsJson(line.number, found.error);
      await printJson({ ...named, ...fields });
    } else {
      const [first, ...more] = found.ok
        ? reader.asLines(found.value)
        : [describeRefusal(found.error)];
      const name = named.id === undefined ? '' : ` (${named.id})`;
      await print([`Line ${line.number}${name}: ${first}`, ...more].map(printable).join('\n'));
    }
  }
  if (accepted + refused === 0) tell('There are no records in the input.');
  else if (!json) tell(`${accepted} accepted, ${refused} refused`);
}
