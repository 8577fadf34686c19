import { replayRecord } from '../../games/formats.ts';
import { goThroughRecords } from '../common/record-file.ts';

export interface ReplayOptions {
  readonly json?: boolean;
}

export function replay(file: string, { json }: ReplayOptions): Promise<void> {
  return goThroughRecords(file, json, {
    read: replayRecord,
    asJson: ({ game, legal, outcome }) => ({ game, legal, ...outcome }),
    asLines: ({ game, outcome }) => [`${game}, points ${outcome.points.join(' ')}`],
  });
}
