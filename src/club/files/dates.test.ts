import { describe, expect, it } from 'vitest';
import { assumed, problems, read, wins } from './testing/reading.ts';

const SPELLINGS = [
  '2004-03-28',
  '2004/3/28',
  '2004.03.28',
  '28-03-2004',
  '28.3.2004',
  '28/3/2004',
  '28/3-2004',
  '28/3 2004',
  "28/3 '04",
  '28. 3. 2004',
  '28 03 2004',
  '28–03–2004',
  '28.03.04',
  '3/28/2004',
  '28. marts 2004',
  '28. mars 2004',
  '28 March 2004',
  '28th of March, 2004',
  'March 28, 2004',
  'Mar. 28th 2004',
  '28-Mar-04',
  '28MAR2004',
  '2004-Mar-28',
  'søndag den 28. marts 2004',
  'Søn. 28.03.2004',
  'd. 28/3-04',
  'Sunday, March 28, 2004',
  '28-03-2004 (søndag)',
  '28-03-2004 19:30',
  '28.03.2004 kl. 19.30',
  '28.03.2004 kl. 19',
  '3/28/2004 7:30:00 PM',
  '2004-03-28T23:30:00.000Z',
  '2004-03-28T00:30:00+02:00',
  '2004-03-28T23:30-05:00',
  '2004-03-28 00:00:00',
];

describe('a date', () => {
  it.each(SPELLINGS)('may be written %s', (date) => {
    for (const text of [
      `Dato;Vinder\n${date};Bo`,
      `date,winner\n${date},Bo`,
      `${date}\tBo`,
      `${date} Bo`,
    ]) {
      expect(wins(text), text).toEqual(['2004-03-28 Bo']);
    }
  });

  it.each(['38074', '38074,8125', '20040328', '28032004', '280304'])(
    'may be %s in a cell',
    (date) => {
      expect(wins(`Dato;Vinder\n${date};Bo`)).toEqual(['2004-03-28 Bo']);
      expect(wins(`${date};Bo`)).toEqual(['2004-03-28 Bo']);
    },
  );

  it('has its day first, which is said unless the file shows it', () => {
    expect(wins('03-04-2005 Bo')).toEqual(['2005-04-03 Bo']);
    expect(assumed('03-04-2005 Bo')).toContain('day-first');
    expect(assumed('03-04-2005 Bo\n13-04-2005 Bo')).not.toContain('day-first');
  });

  it('has its month first if a later one shows that', () => {
    expect(wins('3/4/2005 Bo\n3/14/2005 Åse')).toEqual(['2005-03-04 Bo', '2005-03-14 Åse']);
  });

  it('is refused if its order differs from that of most', () => {
    expect(read('13/1/2020 Bo\n1/14/2020 Åse\n15/1/2020 Bo').problems).toEqual([
      { code: 'mixed-date-orders', place: { line: 2, text: '1/14/2020 Åse' }, value: '13/1/2020' },
    ]);
  });

  it('with two digits for its year is the latest that is not in the future', () => {
    expect(wins('16.06.26 Bo\n15.06.26 Åse')).toEqual(['1926-06-16 Bo', '2026-06-15 Åse']);
    expect(assumed('16.06.26 Bo')).toContain('two-digit-years');
  });

  it('in the future is kept, and pointed out', () => {
    expect(assumed('28-03-2052 Bo')).toContain('future-dates');
  });

  it.each(['30-02-2020', '29.02.2021', '2020-13-01', '32. marts 2004', '13-13-2020'])(
    'is refused if it is %s',
    (date) => {
      expect(problems(`Dato;Vinder\n13-01-2020;Bo\n${date};Åse`)).toEqual(['3 impossible-date']);
      expect(problems(`13-01-2020 Bo\n${date} Åse`)).toEqual(['2 impossible-date']);
    },
  );

  it.each(['28-03', '28-03-204', '128-03-2004', '28-03-20045', '28. marz 2004'])(
    'is refused if mistyped as %s, wherever it stands',
    (date) => {
      expect(problems(`Dato;Vinder\n13-01-2020;Bo\n${date};Åse`)).toEqual(['3 unreadable-date']);
      expect(problems(`Dato Vinder\n${date} Åse\n13-01-2020 Bo`)).toEqual(['2 unreadable-date']);
      expect(problems(`13-01-2020 Bo\n${date} Åse`)).toEqual(['2 unreadable-date']);
    },
  );

  it.each(['28-03', '28-03-204', '28. marz 2004'])(
    'does not become part of a name as %s',
    (date) => {
      expect(problems(`13-01-2020 Bo ${date} Åse`)).toEqual(['1 unreadable-date']);
    },
  );
});

describe('results of one day', () => {
  it('keep their order', () => {
    expect(wins('2020-01-01 A\n2020-01-01 B\n2020-01-02 C').join()).toMatch(/A.*B.*C/);
  });

  it('are reversed if the file runs newest first', () => {
    expect(wins('2020-01-02 C\n2020-01-01 B\n2020-01-01 A').join()).toMatch(/A.*B.*C/);
  });

  it('follow the columns down if the dates do', () => {
    const text = '2020-01-01 A 2020-01-03 D\n2020-01-02 B 2020-01-04 E\n2020-01-03 C';
    expect(wins(text).join()).toMatch(/A.*B.*C.*D.*E/);
  });
});
