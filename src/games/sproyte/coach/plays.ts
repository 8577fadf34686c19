import { finishedTricks } from '../../../engine/trick.ts';
import { othersPoints } from '../../common/readings.ts';
import { SEATS } from '../rules/deal.ts';
import { modeOf } from '../rules/mode.ts';
import { inNullo } from './nullo.ts';
import type { PlayPattern, SproyteOutlook } from './pattern.ts';
import { forTricks } from './taking.ts';

export function playPatterns(outlook: SproyteOutlook): PlayPattern[] {
  const { request, ranking } = outlook;
  const holdOthers: PlayPattern = {
    idea: 'hold-others',
    saying: 'hold-others',
    serves: 'both',
    shows: () => finishedTricks(request.plays, SEATS, ranking).length > 0,
    gain: (ending) => -othersPoints(ending) / SEATS,
  };
  return [...(modeOf(request.cut) === 'nullo' ? inNullo(outlook) : forTricks(outlook)), holdOthers];
}
