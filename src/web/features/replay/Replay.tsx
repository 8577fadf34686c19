import '../../table/seat.css';
import './replay.css';
import './seat-row.css';
import { ArrowLeft, FolderOpen, House, Share2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import { at } from '../../../cards/at.ts';
import { allSeats, type Seat, seatAfter } from '../../../engine/seats.ts';
import type { DealLink, Viewpoint } from '../../../links/content.ts';
import { landmarksOf, type Moment, momentsOf, stepAt } from '../../../replay/moments.ts';
import type { Snapshot } from '../../../table/snapshot.ts';
import { leadsBack } from '../../platform/addresses.ts';
import { useVoice, type Voice } from '../../table/game-ui.ts';
import { ToolButton } from '../../table/parts.tsx';
import { ScreenTitle } from '../../ui/Page.tsx';
import { useText } from '../../ui/text/useText.ts';
import { PlayFromHere, ShareDeal, useAddress } from './actions.tsx';
import { SeatRow } from './SeatRow.tsx';
import { Stepper } from './Stepper.tsx';
import { tell } from './sight.ts';
import { type ReplayText, useReplayText } from './text.ts';

const ALL_OPEN = -1;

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

function WayOut({ reader }: Pick<DealLink, 'reader'>): ReactNode {
  const [, navigate] = useLocation();
  const { home } = useText().common;
  const { leave } = useReplayText();
  // A link with a reader was made in this app, by the screen before this one.
  return leadsBack() || (reader !== null && history.length > 1) ? (
    <ToolButton icon={ArrowLeft} label={leave} onClick={() => history.back()} />
  ) : (
    <ToolButton icon={House} label={home} onClick={() => navigate('/')} />
  );
}

interface ChoiceProps {
  readonly seats: readonly Seat[];
  readonly viewpoint: Viewpoint;
  readonly voice: Voice;
  onChange(change: Partial<Viewpoint>): void;
}

function ViewChoice({ seats, viewpoint, voice, onChange }: ChoiceProps): ReactNode {
  const text = useReplayText().view;
  const choose = (seat: number): void =>
    onChange(seat === ALL_OPEN ? { allOpen: true } : { allOpen: false, seat });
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

  const count = moment.seen.length;
  // As at the table, the reader sits at the bottom.
  const bottom = opened.reader ?? opened.viewpoint.seat;
  const seats = allSeats(count).map((place) => seatAfter(bottom, place + 1, count));
  const gameName = voice.words.games[story.game];
  const place = progressIn(moment, text);

  function look(change: Partial<Viewpoint>): void {
    setLink({ ...link, viewpoint: { ...viewpoint, ...change } });
  }

  return (
    <>
      <main className="replay on-felt">
        <div className="table-head">
          <WayOut reader={link.reader} />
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
            {tell({ moment, viewpoint, voice, text })}
          </p>
          <Stepper
            step={step}
            landmarks={landmarksOf(moments)}
            place={place}
            onStep={(to) => look({ done: at(moments, to).done })}
          />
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
