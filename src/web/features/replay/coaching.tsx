// The coach in the replay: where a seat went wrong, and its view of any decision.

import { Lightbulb, TriangleAlert } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { at } from '../../../cards/at.ts';
import type { Hint, PastDecision, Rating } from '../../../coach/types.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { GameId } from '../../../games/list.ts';
import type { DealLink } from '../../../links/content.ts';
import { decisionAt, type Moment, type NoDecision } from '../../../replay/moments.ts';
import type { Voice } from '../../table/game-ui.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Alternatives } from '../coach/Alternatives.tsx';
import { askCoach } from '../coach/client.ts';
import { ChoiceNames, Explanation, useAdvice, useCost } from '../coach/Explanation.tsx';
import { useHintText } from '../coach/text.ts';
import { useCoach } from '../coach/useCoach.ts';
import { useReplayText } from './text.ts';

export interface FoundMistakes {
  /** The steps just before them, as far as the coach has come. */
  readonly steps: readonly number[];
  readonly state: 'looking' | 'done' | 'failed';
}

/** True if a bot made the seat's coming decision, while it stood in for a person. */
export function wasStoodIn(
  link: Pick<DealLink, 'story' | 'stoodIn'>,
  moment: Moment,
  seat: Seat,
): boolean {
  const action = moment.coming.find((each) => each.seat === seat);
  return link.stoodIn?.some((place) => link.story.actions[place] === action) ?? false;
}

/** One decision is asked about at a time, so that the reader's own question need not wait long. */
export function useMistakes(link: DealLink, moments: readonly Moment[]): FoundMistakes {
  const { story, standing, stoodIn } = link;
  const { seat } = link.viewpoint;
  const [found, setFound] = useState<FoundMistakes>({ steps: [], state: 'looking' });
  useEffect(() => {
    let isWanted = true;
    const steps: number[] = [];
    function tell(state: FoundMistakes['state']): void {
      if (isWanted) setFound({ steps: [...steps], state });
    }
    async function look(): Promise<void> {
      for (const [step, moment] of moments.entries()) {
        const decision = isWanted && decisionAt(moments, step, seat, standing);
        if (!decision || wasStoodIn({ story, stoodIn }, moment, seat)) continue;
        tell('looking');
        if ((await askCoach((coach) => coach.rate(decision))).mistake) steps.push(step);
      }
    }
    look().then(
      () => tell('done'),
      () => tell('failed'),
    );
    return () => {
      isWanted = false;
    };
  }, [moments, seat, story, standing, stoodIn]);
  return found;
}

interface VerdictProps {
  readonly game: GameId;
  readonly rating: Rating;
  readonly hint: Hint;
}

function Verdict({ game, rating, hint }: VerdictProps): ReactNode {
  const text = useReplayText().coach;
  const { costApart } = useHintText();
  const cost = useCost(rating);
  const { mistake } = rating;
  const grounds = mistake
    ? { game, best: rating.best, reason: mistake, idea: rating.idea }
    : { game, best: at(hint.alternatives, 0).choice, reason: hint.reason, idea: hint.idea };
  const advice = useAdvice(grounds);
  return (
    <>
      <p>
        <strong>{mistake ? `${text.mistake} ${cost}.` : text.noMistake}</strong>
      </p>
      <p>
        {text.choice} <ChoiceNames choice={grounds.best} />
      </p>
      {!mistake && <p className="quiet">{text.beforehand}</p>}
      {advice && <p>{advice}</p>}
      <Explanation {...grounds} />
      {hint.alternatives.length > 1 && (
        <>
          <Alternatives alternatives={hint.alternatives} game={game} chosen={rating.chosen} />
          {mistake && <p className="quiet">{costApart}</p>}
        </>
      )}
    </>
  );
}

interface ViewProps {
  readonly decision: PastDecision;
  readonly isBots: boolean;
  readonly voice: Voice;
  onClose(): void;
}

function CoachsView({ decision, isBots, voice, onClose }: ViewProps): ReactNode {
  const text = useReplayText().coach;
  const { thinking, failed } = useHintText();
  const who = voice.who(decision.request.seat);
  const ask = useCallback(
    () => askCoach((coach) => Promise.all([coach.rate(decision), coach.lookBack(decision)])),
    [decision],
  );
  const told = useCoach(ask);
  return (
    <Dialog kind="coachs-view" title={text.view} onClose={onClose}>
      <p>
        {isBots ? text.botChose : text.chose(who)} <ChoiceNames choice={decision.chosen} />
      </p>
      <div className="stack tight" aria-live="polite">
        {Array.isArray(told) ? (
          <Verdict game={voice.game} rating={told[0]} hint={told[1]} />
        ) : (
          <p>{told ? failed : thinking}</p>
        )}
      </div>
      {who !== null && <p className="quiet">{text.speaksTo(who)}</p>}
    </Dialog>
  );
}

interface Props {
  readonly step: number;
  /** Of the seat that the deal is seen from. */
  readonly mistakes: FoundMistakes;
  /** That seat's name, as "Ask the coach" may speak of another. */
  readonly whose: string;
  /** What is decided next, or why there is nothing to judge. */
  readonly decision: PastDecision | NoDecision;
  readonly isBots: boolean;
  readonly voice: Voice;
  onStep(step: number): void;
}

export function CoachButtons(props: Props): ReactNode {
  const { step, mistakes, whose, decision, isBots, voice, onStep } = props;
  const text = useReplayText().coach;
  const [asked, setAsked] = useState<PastDecision | NoDecision | null>(null);
  const close = (): void => setAsked(null);
  const { steps, state } = mistakes;
  const later = steps.find((each) => each > step);
  const first = state === 'done' ? steps.find((each) => each < step) : undefined;
  const next = later ?? first;

  function label(): string {
    if (next !== undefined) return next === later ? text.toNext : text.toFirst;
    return state === 'done' && steps.length > 0 ? text.noOther : text[state];
  }

  return (
    <div className="replay-coach">
      <Button aria-disabled={next === undefined} onClick={() => onStep(next ?? step)}>
        {next !== undefined && <TriangleAlert />}
        <span>
          <small>{whose}:</small> {label()}
        </span>
      </Button>
      <Button kind={steps.includes(step) ? 'primary' : ''} onClick={() => setAsked(decision)}>
        <Lightbulb />
        {text.view}
      </Button>
      {typeof asked === 'string' ? (
        <Dialog title={text.view} onClose={close}>
          <p>{text.noDecision[asked]}</p>
        </Dialog>
      ) : (
        asked && <CoachsView decision={asked} isBots={isBots} voice={voice} onClose={close} />
      )}
    </div>
  );
}
