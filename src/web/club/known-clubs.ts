import type { ClubLinks } from '../../club/protocol.ts';
import { observable } from '../ui/observable.ts';
import type { ClubAccess } from './api.ts';

const KEY = 'stikk.clubs';
const VERSION = 1;

export interface KnownClub extends ClubAccess {
  readonly name: string;
  /** Latest to play first, for the score pad to offer while offline. */
  readonly players: readonly string[];
  /** Ids that this browser has replaced, which a waiting result may still name. */
  readonly formerIds?: readonly string[];
}

function readStored(): readonly KnownClub[] {
  try {
    const { clubs } = JSON.parse(localStorage.getItem(KEY) ?? '{}');
    return clubs.filter((club: KnownClub) => typeof club?.id === 'string');
  } catch {
    return [];
  }
}

/** The clubs whose links this browser has opened, latest first. */
export const knownClubs = observable(readStored());
/** False once the browser has refused to keep a link. */
export const clubsSaved = observable(true);

window.addEventListener('storage', (event) => {
  if (event.key === KEY) knownClubs.set(readStored());
});

function store(clubs: readonly KnownClub[]): void {
  knownClubs.set(clubs);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, clubs }));
  } catch {
    clubsSaved.set(false);
  }
}

export function knownClub(id: string): KnownClub | undefined {
  return knownClubs.get().find((club) => club.id === id);
}

function others(id: string): KnownClub[] {
  return knownClubs.get().filter((club) => club.id !== id);
}

export function rememberClub(club: KnownClub): void {
  store([{ ...knownClub(club.id), ...club }, ...others(club.id)]);
}

export function forgetClub(id: string): void {
  store(others(id));
}

/** Keeps a club under its new links. */
export function moveClub(id: string, links: ClubLinks): void {
  const { name = '', players = [], formerIds = [] } = knownClub(id) ?? {};
  const moved = links.id === id ? formerIds : [...formerIds, id];
  store([{ ...links, name, players, formerIds: moved }, ...others(id)]);
}
