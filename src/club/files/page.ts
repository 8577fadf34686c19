// Reads a club's page that Stikk has written. It takes the marked text as it is shown, so the
// figures above the list add nothing, and what the club has changed on its page is changed here too.
import { Parser } from 'htmlparser2';
import { jsonIn } from '../../input/files.ts';
import { compareDays } from '../day.ts';
import { LIMITS } from '../result.ts';
import { type Findings, refuseFile } from './common/findings.ts';
import { MARKS, PAGE_VERSION, PARTS } from './common/page-marks.ts';
import { type ClubFile, checkedClub } from './json.ts';

type Attributes = Readonly<Record<string, string | undefined>>;

/** The texts of the marked elements, by their class. */
type Texts = Map<string, string[]>;

interface Line {
  readonly game: string | undefined;
  readonly attributes: Attributes;
  readonly texts: Texts;
}

/** What holds within an element. */
interface Scope {
  readonly isInPage: boolean;
  readonly game?: string;
  readonly texts: Texts;
  /** The list whose last text is being gathered. */
  readonly gathering?: string[];
}

const CLASSES: readonly string[] = Object.values(PARTS);
/** The parser's work grows with the depth. */
const DEEPEST = 500;
const PAGE_MARK = new RegExp(`<div\\s[^<>]{0,500}${MARKS.page}\\s*=`, 'i');

export function isClubPage(text: string): boolean {
  return PAGE_MARK.test(text);
}

function markedIn(page: string): { club: Texts; lines: Line[] } {
  const outermost: Scope = { isInPage: false, texts: new Map() };
  const scopes: Scope[] = [];
  const lines: Line[] = [];

  function scopeWithin(outer: Scope, attributes: Attributes): Scope {
    const version = attributes[MARKS.page];
    if (Number(version) > PAGE_VERSION) refuseFile('later-version', version);
    if (!outer.isInPage) return { ...outer, isInPage: version !== undefined };
    const game = attributes[MARKS.game] ?? outer.game;
    const part = attributes.class?.split(/\s+/).find((name) => CLASSES.includes(name));
    if (!part) return { ...outer, game };
    if (part === PARTS.result) {
      const texts: Texts = new Map();
      if (lines.push({ game, attributes, texts }) > LIMITS.results) refuseFile('too-many-results');
      return { isInPage: true, texts };
    }
    const gathering = outer.texts.get(part) ?? [];
    outer.texts.set(part, gathering);
    gathering.push('');
    return { ...outer, gathering };
  }

  function write(text: string): void {
    const gathering = scopes.at(-1)?.gathering;
    gathering?.push(`${gathering.pop()}${text}`);
  }

  const parser = new Parser({
    onopentag(name, attributes): void {
      if (name === 'br') write('\n');
      const scope = scopeWithin(scopes.at(-1) ?? outermost, attributes);
      if (scopes.push(scope) > DEEPEST) refuseFile('damaged-page');
    },
    onclosetag: () => void scopes.pop(),
    ontext: write,
  });
  parser.end(page.replace(/\r\n?/g, '\n'));
  return { club: outermost.texts, lines };
}

/** An editor may have broken the line anywhere. */
function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

function dateOf(shown: string): { date: string; yearOnly?: true } {
  if (/^\d{4}$/.test(shown)) return { date: `${shown}-01-01`, yearOnly: true };
  return { date: shown.replace(/^(\d\d)[-.](\d\d)[-.](\d{4})$/, '$3-$2-$1') };
}

/** What is wrong is passed on, for the schema to refuse. */
function resultOf({ game, attributes, texts }: Line): { readonly date: string } {
  const shown = (part: string): string[] | undefined => texts.get(part)?.map(oneLine);
  const unseen = (json: string | undefined): unknown => json && (jsonIn(json) ?? json);
  const fields = {
    game,
    winners: shown(PARTS.winner),
    players: shown(PARTS.player),
    totals: shown(PARTS.total)?.map((total) => jsonIn(total.replace('−', '-'))),
    deals: unseen(attributes[MARKS.deals]),
    rules: unseen(attributes[MARKS.rules]),
    note: texts.get(PARTS.note)?.join('\n'),
    withBots: texts.has(PARTS.bots) || undefined,
  };
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return { ...dateOf(shown(PARTS.day)?.join(' ') ?? ''), ...Object.fromEntries(given) };
}

export function readClubPage(page: string, findings: Findings): ClubFile {
  const { club, lines } = markedIn(page);
  if (!club.has(PARTS.end)) refuseFile('damaged-page');
  const results = lines
    .map((line) => ({ result: resultOf(line), turn: Number(line.attributes[MARKS.turn]) || 0 }))
    .reverse()
    .sort((a, b) => compareDays(a.result.date, b.result.date) || a.turn - b.turn)
    .map(({ result }) => result);
  const [name] = club.get(PARTS.name)?.map(oneLine) ?? [];
  return checkedClub({ name, about: club.get(PARTS.about)?.join('\n\n'), results }, findings);
}
