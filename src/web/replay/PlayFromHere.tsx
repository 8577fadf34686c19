import { Play } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useLocation } from 'wouter';
import { useSettings } from '../settings/store.ts';
import { askSolo } from '../solo/client.ts';
import type { Voice } from '../table/voice.ts';
import { useCrash } from '../ui/useCrash.ts';
import { type DealLink, pathOf } from './link.ts';
import { canPlayOn, lineFrom, type Moment } from './moments.ts';
import { pointsOf } from './story.ts';
import { useReplayText } from './text/useReplayText.ts';
import { writeAddress } from './useAddress.ts';
import { LEADS_BACK } from './way-back.ts';

interface Props {
  readonly link: DealLink;
  readonly moment: Moment;
  readonly voice: Voice;
}

/** Seats the reader at the real table, in the seat of the viewpoint. */
export function PlayFromHere({ link, moment, voice }: Props): ReactNode {
  const text = useReplayText();
  const settings = useSettings();
  const [, navigate] = useLocation();
  const crash = useCrash();
  const started = useRef(false);
  const { story, viewpoint } = link;
  const { seat } = viewpoint;
  const enabled = canPlayOn(moment);
  const other = voice.who(seat);

  function start(): void {
    if (!enabled || started.current) return;
    started.current = true;
    // Without a name, the table calls the person "you".
    const names = link.names.map((name, each) => (each === seat ? '' : name || text.player(each)));
    const level = link.level ?? settings.level;
    const { terms, events } = lineFrom(story, moment, { seat, names, level });
    const origin = { kind: 'line', replay: pathOf(link), points: pointsOf(story) } as const;
    writeAddress(link);
    askSolo((solo) => solo.createLine(terms, events, origin)).then(
      (id) => navigate(`/match/${id}`, LEADS_BACK),
      crash,
    );
  }

  return (
    <button
      type="button"
      className="button play-from-here"
      aria-disabled={!enabled}
      onClick={start}
    >
      <Play />
      <span>
        {text.playFromHere} {other !== null && <small>{text.inSeatOf(other)}</small>}
      </span>
    </button>
  );
}
