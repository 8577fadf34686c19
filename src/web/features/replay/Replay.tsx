import '../../table/seat.css';
import './replay.css';
import './seat-row.css';
import { ArrowLeft, FolderOpen, House, Share2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import { at } from '../../../cards/at.ts';
import { allSeats, type Seat, seatAfter } from '../../../engine/seats.ts';
import { GAMES } from '../../../games/list.ts';
import type { DealLink, Viewpoint } from '../../../links/content.ts';
import {
  decisionAt,
  landmarksOf,
  type Moment,
  momentsOf,
  stepAt,
  whyNoDecision,
} from '../../../replay/moments.ts';
import type { Snapshot } from '../../../table/snapshot.ts';
import { leadsBack } from '../../platform/addresses.ts';
import { useVoice, type Voice } from '../../table/game-ui.ts';
import { ToolButton } from '../../table/parts.tsx';
import { ScreenTitle } from '../../ui/Page.tsx';
import { useText } from '../../ui/text/useText.ts';
import { PlayFromHere, ShareDeal, useAddress } from './actions.tsx';
import { CoachButtons, useMistakes, wasStoodIn } from './coaching.tsx';
import { SeatRow } from './SeatRow.tsx';
import { Stepper } from './Stepper.tsx';
import { tell } from './sight.ts';
import { type ReplayText, useReplayText } from './text.ts';

const ALL_OPEN = -1;
const NO_MOMENTS: readonly Moment[] = [];

/** Only the seat that the reader played is "you", wherever the deal is seen from. */
function useReadersVoice(snapshot: Snapshot, { names, reader }: DealLink): Voice {
  const voice = useVoice(snapshot);
  const text = useReplayText();
  const nameOf = (seat: Seat): string =>
    names[seat] || (seat === reader ? voice.text.common.you : text.player(seat));
  return { ...voice, nameOf, who: (seat) => (seat === reader ? null : nameOf(seat)) };
}

function progressIn({ seen, coming }: Moment, text: ReplayText): string {
  const { view } = at(seen, 0);
  if (coming.some((action) => 'cards' in action)) return text.beforePlay;
  const played = view.plays.filter(({ seat }) => seat === view.seat).length;
  const trick = Math.max(1, Math.ceil(view.plays.length / seen.length));
  return text.trickOf(trick, played + view.hand.length);
}

function WayOut(): ReactNode {
  const [, navigate] = useLocation();
  const { home } = useText().common;
  const { leave } = useReplayText();
  return leadsBack() ? (
    <ToolButton icon={ArrowLeft} label={leave} onClick={() => history.back()} />
  ) : (
    <ToolButton icon={House} label={home} onClick={() => navigate('/')} />
  );
}

interface ChoiceProps {
  /** The reader's own last. */
  readonly seats: readonly Seat[];
  readonly viewpoint: Viewpoint;
  readonly voice: Voice;
  onChange(change: Partial<Viewpoint>): void;
}

function ViewChoice({ seats, viewpoint, voice, onChange }: ChoiceProps): ReactNode {
  const text = useReplayText().view;
  // With all hands open, nothing would show that the seat is still another's.
  const choose = (seat: number): void =>
    onChange(seat === ALL_OPEN ? { allOpen: true, seat: at(seats, -1) } : { allOpen: false, seat });
  return (
    <select
      aria-label={text.label}
      value={viewpoint.allOpen ? ALL_OPEN : viewpoint.seat}
      onChange={(event) => choose(Number(event.target.value))}
    >
      <option value={ALL_OPEN}>{text.allOpen}</option>
      {seats.map((seat) => (
        <option key={seat} value={seat}>
          {text.asSeen(voice.who(seat))}
        </option>
      ))}
    </select>
  );
}

export function Replay({ opened }: { readonly opened: DealLink }): ReactNode {
  const text = useReplayText();
  const [, navigate] = useLocation();
  const [link, setLink] = useState(opened);
  const [sharing, setSharing] = useState(false);
  const { story, viewpoint } = link;
  const moments = useMemo(() => momentsOf(story), [story]);
  const step = stepAt(moments, viewpoint.done);
  const moment = at(moments, step);
  const snapshot = at(moment.seen, viewpoint.seat);
  const voice = useReadersVoice(snapshot, link);
  useAddress(link);
  const { hasCoach } = GAMES[story.game];
  const mistakes = useMistakes(link, hasCoach ? moments : NO_MOMENTS);
  const { coming } = moment;
  const actor = viewpoint.allOpen && coming.length === 1 ? at(coming, 0).seat : viewpoint.seat;

  const count = moment.seen.length;
  // As at the table, the reader sits at the bottom.
  const bottom = opened.reader ?? opened.viewpoint.seat;
  const seats = allSeats(count).map((place) => seatAfter(bottom, place + 1, count));
  const gameName = voice.words.games[story.game];
  const place = progressIn(moment, text);

  function look(change: Partial<Viewpoint>): void {
    setLink({ ...link, viewpoint: { ...viewpoint, ...change } });
  }

  /** At a mistake, the card before it must not be taken for the culprit. */
  function status(): string {
    const action = coming.find(({ seat }) => seat === viewpoint.seat);
    const number = mistakes.steps.indexOf(step) + 1;
    if (!action || number === 0) return tell({ moment, viewpoint, voice, text });
    return 'card' in action
      ? text.coach.comes(number, voice.words.card(action.card))
      : text.coach.swapComes(number);
  }

  function goTo(to: number): void {
    look({ done: at(moments, to).done });
  }

  return (
    <>
      <main className="replay on-felt">
        <div className="table-head">
          <WayOut />
          <ScreenTitle title={`${text.title} – ${gameName}`}>
            {text.title} <span>{`${gameName} · ${place}`}</span>
          </ScreenTitle>
        </div>
        <div className="table-tools">
          <ToolButton
            icon={FolderOpen}
            label={text.openAnother}
            onClick={() => navigate('/deal')}
          />
          <ToolButton
            icon={Share2}
            label={voice.text.common.share}
            onClick={() => setSharing(true)}
          />
        </div>
        <ul className="facts">{voice.ui.facts(snapshot, voice)}</ul>
        <ul className="replay-seats">
          {seats.map((seat) => (
            <SeatRow key={seat} moment={moment} seat={seat} viewpoint={viewpoint} voice={voice} />
          ))}
        </ul>
        <div className="replay-controls">
          <p className="replay-status" role="status">
            {status()}
          </p>
          <Stepper
            step={step}
            landmarks={landmarksOf(moments)}
            marks={mistakes.steps}
            place={place}
            onStep={goTo}
          />
          {hasCoach && (
            <CoachButtons
              step={step}
              mistakes={mistakes}
              whose={voice.nameOf(viewpoint.seat)}
              decision={
                decisionAt(moments, step, actor, link.standing) ?? whyNoDecision(moment, actor)
              }
              isBots={wasStoodIn(link, moment, actor)}
              voice={voice}
              onStep={goTo}
            />
          )}
          <div className="replay-choices">
            <ViewChoice seats={seats} viewpoint={viewpoint} voice={voice} onChange={look} />
            <PlayFromHere link={link} moment={moment} voice={voice} />
          </div>
        </div>
      </main>
      {sharing && <ShareDeal link={link} onClose={() => setSharing(false)} />}
    </>
  );
}
