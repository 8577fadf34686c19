import { othersPoints } from '../../common/readings.ts';
import { SEATS } from '../rules/deal.ts';
import { modeOf } from '../rules/mode.ts';
import { inNullo } from './nullo.ts';
import type { PlayPattern, SproyteOutlook } from './pattern.ts';
import { forTricks } from './taking.ts';

export function playPatterns(outlook: SproyteOutlook): PlayPattern[] {
  const { request } = outlook;
  const holdOthers: PlayPattern = {
    idea: 'hold-others',
    saying: 'hold-others',
    serves: 'both',
    shows: () => request.plays.length >= SEATS,
    gain: (ending) => -othersPoints(ending) / SEATS,
  };
  return [...(modeOf(request.cut) === 'nullo' ? inNullo(outlook) : forTricks(outlook)), holdOthers];
}
