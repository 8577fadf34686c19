// Any link that Stikk makes, as it arrives: escaped, wrapped in another, or amid a message.
import { unescaped } from '../input/escapes.ts';
import { checkLink, type Opened } from './envelope.ts';

/** `page` is a club's public page, and `device` a club that only one browser holds. */
type Kind = 'club' | 'table' | 'invited' | 'page' | 'device';

export interface FoundLink {
  /** The screen's path, with its keys. */
  readonly path: string;
  /** Where a club or a table is kept. A link to cards holds all it needs, and opens anywhere. */
  readonly keptAt?: {
    readonly kind: Kind;
    readonly host: string;
    readonly url: string;
  };
}

const LONGEST_TEXT = 3000;
const MOST_TRIES = 5;

/** Without a scheme, a host is never the end of a longer name, or a folder. */
const START = /(?:(https?):\/\/|(?<![\p{L}\p{N}_./-]))/u;
const HOST = /((?:\[[\da-f:]+\]|[\p{L}\p{N}_.-]+)(?::\d+)?)/u;
const FOLDER = /(\/[^?#]*\?at=|\/)$/;
/** The last address begun before the screen, as a service that wraps a link puts its own first. */
const SITE = new RegExp(START.source + HOST.source + FOLDER.source, 'iu');
/** What comes before `?at=` is a folder, which may well be called "club". */
const SCREEN =
  /(club|table|invited|api\/pages)\/(?![^\s#]*\?at=)(?=((?:device\.)?[\w-]+)[^\s#]*(?:#(\S*))?)/g;
const KEYS = /^(?:edit=[\w-]+|(?:seat|host)=[\w-]*(?:&host=[\w-]*)?)/;

/** A host at home has no certificate, and a link without its beginning does not say. */
function likelyScheme(host: string): string {
  return /:\d+$|^[\d.]+$/.test(host) ? 'http' : 'https';
}

function kindOf(route: string, id: string): Kind {
  if (route === 'club') return id.startsWith('device.') ? 'device' : 'club';
  return route === 'table' || route === 'invited' ? route : 'page';
}

function keptLinkIn(text: string): FoundLink | null {
  for (const found of [...text.matchAll(SCREEN)].slice(0, MOST_TRIES)) {
    const [, route = '', id = '', fragment = ''] = found;
    const lastWord = text.slice(0, found.index).split(/\s/).at(-1) ?? '';
    const [, scheme, host, folder] = SITE.exec(lastWord) ?? [];
    if (!host || !(scheme || /[.:]/.test(host))) continue;
    const keys = KEYS.exec(fragment)?.[0];
    const screen = `${route}/${id}${keys ? `#${keys}` : ''}`;
    const url = `${scheme?.toLowerCase() ?? likelyScheme(host)}://${host}${folder}${screen}`;
    return {
      path: `/${screen}`,
      keptAt: { kind: kindOf(route, id), host: host.toLowerCase(), url },
    };
  }
  return null;
}

export function findLink(text: string): Opened<FoundLink> {
  const cards = checkLink(text);
  if ('value' in cards) return { value: { path: cards.value.path } };
  const kept = keptLinkIn(unescaped(text.slice(0, LONGEST_TEXT)).replaceAll('&amp;', '&'));
  return kept ? { value: kept } : cards;
}
