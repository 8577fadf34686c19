import { Download, Play } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { at } from '../../../cards/at.ts';
import { levelIn } from '../../../games/list.ts';
import type { DealLink } from '../../../links/content.ts';
import { dealLinkPath } from '../../../links/deal.ts';
import { canPlayOn, lineFrom, type Moment } from '../../../replay/moments.ts';
import { pointsOf, recordOfStory, type Story } from '../../../replay/story.ts';
import { LEADS_BACK, linkTo, matchPath, replacePath } from '../../platform/addresses.ts';
import { download } from '../../platform/download.ts';
import { askSolo } from '../../platform/services.ts';
import { useSettings } from '../../platform/settings.ts';
import type { Voice } from '../../table/game-ui.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { LinkField } from '../../ui/LinkField.tsx';
import { useCrash } from '../../ui/problems.tsx';
import { SenderName } from '../share/link-forms.tsx';
import { useReplayText } from './text.ts';

function saveRecord(story: Story): void {
  const record = recordOfStory(story);
  const file = new Blob([JSON.stringify(record), '\n'], { type: 'application/jsonl' });
  download(file, `stikk-${story.game}.jsonl`);
}

interface ShareDealProps {
  readonly link: DealLink;
  onClose(): void;
}

export function ShareDeal({ link, onClose }: ShareDealProps): ReactNode {
  const text = useReplayText().share;
  const { reader } = link;
  const [name, setName] = useState(reader === null ? '' : at(link.names, reader));
  const names = reader === null ? link.names : link.names.with(reader, name.trim());
  const path = dealLinkPath({ ...link, names, reader: null });
  return (
    <Dialog title={text.title} onClose={onClose}>
      {reader !== null && <SenderName name={name} onChange={setName} />}
      <LinkField key={path} label={text.link} hint={text.linkHint} url={linkTo(path)} />
      <div className="stack tight">
        <p className="quiet">{text.fileHint}</p>
        <p>
          <Button onClick={() => saveRecord(link.story)}>
            <Download />
            {text.save}
          </Button>
        </p>
      </div>
    </Dialog>
  );
}

/** Safari throws when the address is changed too often. */
const SETTLE_MS = 250;

function writeAddress(link: DealLink): void {
  replacePath(dealLinkPath(link));
}

/** Keeps the moment in the address, so that a reload stays there. */
export function useAddress(link: DealLink): void {
  useEffect(() => {
    const timer = setTimeout(() => writeAddress(link), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [link]);
}

interface PlayFromHereProps {
  readonly link: DealLink;
  readonly moment: Moment;
  readonly voice: Voice;
}

/** Seats the reader at the real table, in the seat of the viewpoint. */
export function PlayFromHere({ link, moment, voice }: PlayFromHereProps): ReactNode {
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
    const level = link.level ?? levelIn(story.game, settings.level);
    const { terms, events } = lineFrom(story, moment, { seat, names, level });
    const replay = dealLinkPath(link);
    const origin = {
      kind: 'line',
      replay,
      points: pointsOf(story),
      inSeatOf: other ?? undefined,
    } as const;
    writeAddress(link);
    askSolo((solo) => solo.createLine(terms, events, origin)).then(
      (id) => navigate(matchPath(id), LEADS_BACK),
      crash,
    );
  }

  return (
    <Button kind="play-from-here" aria-disabled={!enabled} onClick={start}>
      <Play />
      <span>
        {text.playFromHere} {other !== null && <small>{text.inSeatOf(other)}</small>}
      </span>
    </Button>
  );
}
