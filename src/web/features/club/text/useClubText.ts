import { type Day, yearOf } from '../../../../club/day.ts';
import type { Deed } from '../../../../club/protocol.ts';
import type { MatchResult } from '../../../../club/result.ts';
import { standingLine } from '../../../ui/text/figures.ts';
import { useCatalogue, useLanguage, useWords } from '../../../ui/text/useText.ts';
import { da } from './da.ts';
import { type ClubText, en } from './en.ts';
import { nb } from './nb.ts';

export function useClubText(): ClubText {
  return useCatalogue({ da, nb, en });
}

export interface Format {
  day(day: Day): string;
  /** The day, or the year where no more is known. */
  date(result: Pick<MatchResult, 'date' | 'yearOnly'>): string;
  number(value: number, decimals?: number): string;
  percent(value: number): string;
  /** Who played with what points, the note and the mark for bots; empty for a winner-only result. */
  details(result: MatchResult): string;
  result(result: MatchResult): string;
  deed(deed: Deed, reverses: boolean): string;
}

function detailsOf({ players = [], totals, note, withBots }: MatchResult, botMark: string): string {
  const standing = totals ? standingLine(players, totals) : players.join(', ');
  return [withBots && botMark, standing, note].filter(Boolean).join(' · ');
}

export function useFormat(): Format {
  const language = useLanguage();
  const words = useWords();
  const { history: text, bots } = useClubText();
  const details = (match: MatchResult): string => detailsOf(match, bots.mark);

  function day(date: Day): string {
    const separator = language === 'nb' ? '.' : '-';
    return date.split('-').reverse().join(separator);
  }

  const date: Format['date'] = (match) =>
    match.yearOnly ? String(yearOf(match.date)) : day(match.date);

  function number(value: number, decimals = 0): string {
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    return value.toLocaleString(language, digits).replace('-', '−');
  }

  function result(match: MatchResult): string {
    const head = `${date(match)} ${words.list(match.winners)}`;
    return `${head} (${[words.games[match.game], details(match)].filter(Boolean).join(' · ')})`;
  }

  function partsOf(match: MatchResult): string[] {
    const { players = [], totals, note = '', withBots } = match;
    const seats = players.map((name, seat) =>
      totals ? `${name}\u00a0${number(totals[seat] ?? 0)}` : name,
    );
    const parts = [date(match), words.list(match.winners), words.games[match.game], note];
    return [...parts, withBots ? bots.mark : '', ...seats];
  }

  /** Only what differs, after the date that tells which result it was. */
  function describeEdit(before: MatchResult, after: MatchResult): string {
    const [old, now] = [partsOf(before), partsOf(after)];
    const gone = old.filter((part, place) => place === 0 || (part && part !== now[place]));
    const come = now.filter((part, place) => part && part !== old[place]);
    if (come.length === 0) return text.edit(result(before), result(after));
    // With nothing gone, the date alone would seem to have become what was added.
    const shown = gone.length === 1 && old[0] === now[0] ? [...gone, ...come] : come;
    return text.edit(gone.join(' · '), shown.join(' · '));
  }

  function describe(deed: Deed): string {
    switch (deed.type) {
      case 'add':
      case 'delete':
        return text[deed.type](result(deed.result));
      case 'edit':
        return describeEdit(deed.before, deed.after);
      case 'import':
        return deed.enriched
          ? text.importAndDetails(deed.count, deed.enriched)
          : text.import(deed.count);
      case 'merge-players':
        return text.merge(deed.from, deed.to);
      case 'describe-club':
        return text.described;
      case 'rename-player':
      case 'rename-club':
        return text.rename(deed.from, deed.to);
    }
  }

  function describeReversal(deed: Deed): string {
    return deed.type === 'delete'
      ? text.restored(result(deed.result))
      : text.reversal(describe(deed));
  }

  return {
    day,
    date,
    number,
    percent: (value) => `${number(value)}\u00a0%`,
    details,
    result,
    deed: (deed, reverses) => (reverses ? describeReversal(deed) : describe(deed)),
  };
}
