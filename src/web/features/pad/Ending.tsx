import { useStore } from '@nanostores/react';
import { Check, Send, Trophy } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { at } from '../../../cards/at.ts';
import type { Pad, Standing } from '../../../club/pad/pad.ts';
import type { Seat } from '../../../engine/seats.ts';
import { GAMES } from '../../../games/list.ts';
import { clubPath, padPath } from '../../platform/addresses.ts';
import { SERVER_FAULTS } from '../../platform/request.ts';
import { Podium } from '../../table/Podium.tsx';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/messages.tsx';
import { useText, useWords } from '../../ui/text/useText.ts';
import { isEditable, type KnownClub, knownClubs } from '../club/data/known-clubs.ts';
import { answersTo, currentClub, type Parcel, parcels, sendWaiting } from './outbox.ts';
import { createPad, drawLots, sendPad } from './pads.ts';
import { type PadText, usePadText } from './text.ts';

const BUSY = ['too-many-requests', ...SERVER_FAULTS];

function newsOf({ state, failure, clubName }: Parcel, text: PadText['send']): string {
  if (state === 'sent') return text.sent(clubName);
  if (failure === null) return text.sending(clubName);
  if (state === 'waiting') return (BUSY.includes(failure) ? text.busy : text.offline)(clubName);
  if (failure === 'wrong-key') return text.wrongKey(clubName);
  return (failure === 'no-club' ? text.gone : text.refused)(clubName);
}

/** Sends a finished match to a club, and tells how that goes. */
function Sending({ id, pad }: { readonly id: string; readonly pad: Pad }): ReactNode {
  const text = usePadText().send;
  const { common, home } = useText();
  const status = useRef<HTMLParagraphElement>(null);
  const parcel = useStore(parcels.records).get(id)?.value;
  const isOwn = (club: KnownClub): boolean => answersTo(club, pad.club);
  const editable = useStore(knownClubs).filter(isEditable);
  const clubs = editable.toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  const canSend = !parcel || parcel.state === 'refused';
  const news = parcel ? newsOf(parcel, text) : clubs.length === 0 && text.noClub;

  function send(club: KnownClub): void {
    status.current?.focus();
    sendPad(id, club);
  }

  return (
    <div className="stack tight sending">
      <p ref={status} role="status" tabIndex={-1} className={news ? 'notice' : 'unseen'}>
        {parcel?.state === 'sent' && <Check />}
        <span>{news}</span>
      </p>
      {canSend &&
        clubs.map((club) => (
          <Button
            key={club.id}
            kind={clubs.length === 1 || isOwn(club) ? 'primary large' : 'large'}
            onClick={() => send(club)}
          >
            <Send />
            {text.to(club.name)}
          </Button>
        ))}
      {canSend && clubs.length === 0 && (
        <Link href="/clubs" className="button">
          {home.clubs}
        </Link>
      )}
      {parcel?.state === 'waiting' && parcel.failure && (
        <Button onClick={sendWaiting}>{text.retry}</Button>
      )}
      {parcel?.state === 'sent' && (
        <Link href={clubPath(currentClub(parcel.club)?.id ?? parcel.club)} className="button">
          <Trophy />
          {common.openClub}
        </Link>
      )}
    </div>
  );
}

/** The buttons appear where "Save" was, so a double tap on that must not reach them. */
const SETTLING_MS = 600;

interface Props {
  readonly id: string;
  readonly pad: Pad;
  readonly standing: Standing;
  readonly winners: readonly Seat[];
  /** Left out once the sheet is closed. */
  onResume?(): void;
}

export function PadEnding({ id, pad, standing, winners, onResume }: Props): ReactNode {
  const text = usePadText().sheet;
  const { table } = useText();
  const words = useWords();
  const [, navigate] = useLocation();
  const heading = useRef<HTMLHeadingElement>(null);
  const [settled, setSettled] = useState(false);
  const names = winners.map((seat) => at(pad.players, seat));
  const { lines, counted, early } = standing;

  useEffect(() => {
    window.scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
    const timer = setTimeout(() => setSettled(true), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);

  function rematch(): void {
    navigate(padPath(createPad({ ...pad, firstDealer: drawLots(pad.players.length) })));
  }

  const resume = pad.stopped && onResume && <Button onClick={onResume}>{text.resume}</Button>;

  return (
    <section className="stack ending" data-settled={settled}>
      <h2 ref={heading} tabIndex={-1}>
        {names.length === 1 ? table.wins(at(names, 0)) : table.shareWin(words.list(names))}
      </h2>
      <Podium
        names={pad.players}
        scores={lines.slice(0, counted).map(({ points }) => points)}
        winners={winners}
        lowestWins={GAMES[pad.game].lowestWins}
      >
        {counted < lines.length && <Notice>{text.surplus(counted)}</Notice>}
        {early && <Notice action={resume}>{text.stopped}</Notice>}
        <div className="stack tight">
          <Sending id={id} pad={pad} />
          <Button onClick={rematch}>{table.rematch}</Button>
        </div>
      </Podium>
    </section>
  );
}
