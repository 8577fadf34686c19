import type { MatchResult } from './result.ts';

/** The Hjerterfri winners of a real Danish club, as it has published them: month, day, initials. */
const WINNERS: Record<string, readonly string[]> = {
  2004: ['03-28 SAC', '06-13 FFJ', '09-26 LMD'],
  2005: ['07-09 SAC'],
  2006: ['07-29 LMD', '10-14 FFJ', '11-11 FFJ'],
  2007: ['07-07 SAC', '10-27 SAC'],
  2008: ['07-05 FFJ', '08-30 SAC', '11-30 FFJ'],
  2009: ['04-05 SAC', '05-10 SAC', '11-07 LMD'],
  2012: ['01-21 RTP', '03-17 SAC', '11-24 LMD'],
  2013: ['03-09 SAC', '07-07 FFJ', '10-13 SAC'],
  2014: ['01-21 FFJ'],
  2015: ['01-17 FFJ', '02-01 SAC', '04-11 SAC', '08-30 LMD', '11-14 SAC'],
  2016: ['01-16 FFJ', '02-28 SAC', '05-21 SAC', '10-08 SAC', '12-18 SAC'],
  2017: ['01-28 SAC', '07-02 SAC', '08-05 SAC', '09-03 LMD'],
  2018: ['01-21 SAC', '02-03 LMD'],
  2019: ['02-16 RTP', '09-15 RTP', '10-28 SAC', '11-30 SAC'],
  2020: ['09-06 SAC', '10-11 FFJ'],
  2021: ['06-27 SAC'],
  2022: ['06-14 SAC', '06-14 SAC', '06-26 SAC', '08-29 LMD'],
  2023: ['05-06 LMD', '11-26 SAC', '12-09 SAC'],
  2024: ['01-27 LMD', '12-14 SAC'],
  2025: ['01-11 RTP'],
};

export const EXAMPLE_RESULTS: readonly MatchResult[] = Object.entries(WINNERS).flatMap(
  ([year, wins]) =>
    wins.map((win) => ({
      date: `${year}-${win.slice(0, 5)}`,
      game: 'hearts',
      winners: [win.slice(6)],
    })),
);
