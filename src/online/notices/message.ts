// What a notice says. It is made of names and times alone, so it can hold no card.

import { at } from '../../cards/at.ts';
import { winnersOf } from '../../engine/match.ts';
import type { Seat } from '../../engine/seats.ts';
import { gameName } from '../../games/list.ts';
import type { Translated } from '../../words/language.ts';
import { WORDS } from '../../words/words.ts';
import { deadlineIn, type PushMessage } from '../push.ts';
import { isPerson } from '../service/chairs.ts';
import type { OnlineTable } from '../service/online-table.ts';
import type { OwedNotice } from './owed.ts';
import type { Subscription } from './subscription.ts';

interface NoticeWords {
  readonly titles: Record<OwedNotice['kind'], (name: string) => string>;
  readonly withPeople: (game: string, names: string) => string;
  readonly withBots: (game: string) => string;
  readonly deadline: (when: string) => string;
  readonly won: (names: string) => string;
}

const NOTICE_WORDS: Translated<NoticeWords> = {
  en: {
    titles: {
      turn: (name) => `Your turn, ${name}`,
      reminder: (name) => `It is still your turn, ${name}`,
      warning: (name) => `The others are waiting for you, ${name}`,
      full: (name) => `Everyone has come. Start the match, ${name}`,
      stillFull: (name) => `The others are waiting for you to start, ${name}`,
      over: () => 'The match is over',
    },
    withPeople: (game, names) => `${game} with ${names}`,
    withBots: (game) => `${game} against the bots`,
    deadline: (when) => `From ${when}, they may let a bot play for you.`,
    won: (names) => `${names} won.`,
  },
  da: {
    titles: {
      turn: (name) => `Din tur, ${name}`,
      reminder: (name) => `Det er stadig din tur, ${name}`,
      warning: (name) => `De andre venter på dig, ${name}`,
      full: (name) => `Alle er kommet. Start spillet, ${name}`,
      stillFull: (name) => `De andre venter på, at du starter, ${name}`,
      over: () => 'Spillet er slut',
    },
    withPeople: (game, names) => `${game} med ${names}`,
    withBots: (game) => `${game} mod robotterne`,
    deadline: (when) => `Fra ${when} kan de lade en robot spille for dig.`,
    won: (names) => `${names} vandt.`,
  },
  nb: {
    titles: {
      turn: (name) => `Din tur, ${name}`,
      reminder: (name) => `Det er fortsatt din tur, ${name}`,
      warning: (name) => `De andre venter på deg, ${name}`,
      full: (name) => `Alle har kommet. Start partiet, ${name}`,
      stillFull: (name) => `De andre venter på at du starter, ${name}`,
      over: () => 'Partiet er slutt',
    },
    withPeople: (game, names) => `${game} med ${names}`,
    withBots: (game) => `${game} mot robotene`,
    deadline: (when) => `Fra ${when} kan de la en robot spille for deg.`,
    won: (names) => `${names} vant.`,
  },
};

export function messageFor(
  { table, device }: Subscription,
  state: OnlineTable,
  seat: Seat,
  { kind, deadline }: OwedNotice,
): PushMessage {
  const { language, timeZone } = device;
  const words = NOTICE_WORDS[language];
  const nameAt = (each: Seat): string => at(state.chairs, each).name ?? '';

  const game = gameName(state.game, language);
  const others = state.chairs.flatMap((chair, each) =>
    isPerson(chair) && each !== seat ? nameAt(each) : [],
  );
  const place =
    others.length > 0 ? words.withPeople(game, WORDS[language].list(others)) : words.withBots(game);
  const lines = [state.club ? `${state.club.name}: ${place}` : place];

  if (kind === 'warning' && deadline !== null) {
    lines.push(words.deadline(deadlineIn(language, deadline, timeZone)));
  }
  const winners = state.table && winnersOf(state.table.match);
  if (winners) lines.push(words.won(WORDS[language].list(winners.map(nameAt))));

  const title = words.titles[kind](nameAt(seat));
  const path = `/table/${table}`;
  return { version: 1, title, body: lines.join('\n'), language, table, path };
}
