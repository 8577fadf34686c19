import { type ReactNode, useCallback } from 'react';
import { Link } from 'wouter';
import { at } from '../../../cards/at.ts';
import { sum } from '../../../cards/sum.ts';
import type { Day } from '../../../club/day.ts';
import { GAMES, type GameId } from '../../../games/list.ts';
import { dealLinkPath } from '../../../links/deal.ts';
import { pointsOf } from '../../../replay/story.ts';
import type { Snapshot } from '../../../table/snapshot.ts';
import { LEADS_BACK } from '../../platform/addresses.ts';
import { askSolo } from '../../platform/services.ts';
import { useSettings } from '../../platform/settings.ts';
import { gameIdOf } from '../../table/scene.ts';
import { useFetched } from '../../ui/requests.tsx';
import { signed, useFigures } from '../../ui/text/figures.ts';
import { useText } from '../../ui/text/useText.ts';
import { askCoach } from '../coach/client.ts';
import { useHintText } from '../coach/text.ts';
import { useCoach } from '../coach/useCoach.ts';
import { termsFrom } from '../solo/matches.ts';
import { usePracticeText } from './text.ts';

interface Props {
  readonly game: GameId;
  readonly day: Day;
  /** By seat. A moon shows only in the others' points. */
  readonly points: readonly number[];
}

/** One's own result beside what the expert made of the same seat. */
export function BesideExpert({ game, day, points }: Props): ReactNode {
  const text = usePracticeText().daily;
  const coachText = useHintText();
  const { players } = termsFrom(useSettings(), game);
  const story = useCoach(
    useCallback(() => askCoach((coach) => coach.expertsDeal(game, day)), [game, day]),
  );
  const mine = text.yours(signed(at(points, 0)));
  if (!story || story === 'failed') {
    return (
      <p role="status">
        {mine} {story ? coachText.failed : text.expertPlays}
      </p>
    );
  }

  const experts = pointsOf(story);
  const sign = GAMES[game].lowestWins ? -1 : 1;
  const ownGap = sign * (at(points, 0) - at(experts, 0));
  // Where the two have the same points, the others' decide.
  const gap = Math.sign(ownGap || sign * (sum(experts) - sum(points)));
  const isByOthers = ownGap === 0 && gap !== 0;
  const names = players.map(({ name }) => name).with(0, text.expert);
  const viewpoint = { seat: 0, allOpen: false, done: 0 };
  const replay = dealLinkPath({ story, viewpoint, names, reader: null, level: null });
  return (
    <>
      <p role="status">
        {mine} {text.experts(signed(at(experts, 0)))} <strong>{at(text.verdicts, gap + 1)}</strong>{' '}
        {isByOthers && text.byOthers}
      </p>
      <p>
        <Link href={replay} className="in-text" {...LEADS_BACK}>
          {text.seeExpert}
        </Link>
      </p>
    </>
  );
}

export function useDailyTitle(day: Day): string {
  return `${useText().home.dailyDeal} · ${useFigures().calendarDay(day)}`;
}

interface EndingProps {
  readonly day: Day;
  readonly isAgain: boolean;
  readonly snapshot: Snapshot;
}

/** What the deal of the day adds to the sheet that ends it. */
export default function DailyEnding({ day, isAgain, snapshot }: EndingProps): ReactNode {
  const text = usePracticeText().daily;
  const title = useDailyTitle(day);
  const game = gameIdOf(snapshot);
  const { points } = at(snapshot.outcomes, 0);
  const tries = useFetched(
    useCallback(
      async () => (isAgain ? askSolo((solo) => solo.dailyTries(game, day)) : null),
      [isAgain, game, day],
    ),
  );
  const first = tries?.first && !tries.first.again ? tries.first : null;
  return (
    <section className="stack tight">
      <h2>{title}</h2>
      <BesideExpert game={game} day={day} points={points} />
      {isAgain && (
        <p>
          {text.notCounted} {first && text.firstGave(signed(at(first.points, 0)))}
        </p>
      )}
    </section>
  );
}
