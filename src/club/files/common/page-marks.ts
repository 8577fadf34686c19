// How a club's page marks what an import reads. Pages lie on clubs' sites, so these never change.

export const PAGE_VERSION = 1;

/** Attributes. */
export const MARKS = {
  /** On the element that holds the whole club. Its value is the version. */
  page: 'data-stikk-page',
  /** On each game's section. */
  game: 'data-game',
  /** How many results came before this one on its day, in any game. */
  turn: 'data-turn',
  /** These two are JSON, and all that the page holds without showing it. */
  deals: 'data-deals',
  rules: 'data-rules',
} as const;

/** Classes. The text of such an element is read as it is shown. */
export const PARTS = {
  name: 'club-name',
  about: 'club-text',
  result: 'result',
  day: 'day',
  winner: 'won',
  player: 'player',
  total: 'total',
  note: 'note',
  bots: 'bots',
  /** Comes last, so a page without it is cut off. */
  end: 'page-end',
} as const;
