import { Check, Send, Trophy } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Link } from 'wouter';
import type { Pad } from '../../../club/pad/pad.ts';
import { clubPath } from '../../club/club.ts';
import { isEditable, type KnownClub, knownClubs } from '../../club/known-clubs.ts';
import { useText } from '../../text/useText.ts';
import { useObserved } from '../../ui/observable.ts';
import { answersTo, currentClub, type Parcel, parcels, sendWaiting } from '../outbox.ts';
import { sendPad } from '../pads.ts';
import type { PadText } from '../text/en.ts';
import { usePadText } from '../text/usePadText.ts';

function newsOf({ state, failure, clubName }: Parcel, text: PadText['send']): string {
  if (state === 'sent') return text.sent(clubName);
  if (failure === null) return text.sending(clubName);
  if (state === 'waiting') return (failure === 'offline' ? text.offline : text.busy)(clubName);
  if (failure === 'wrong-key') return text.wrongKey(clubName);
  return (failure === 'no-club' ? text.gone : text.refused)(clubName);
}

/** Sends a finished match to a club, and tells how that goes. */
export function Sending({ id, pad }: { readonly id: string; readonly pad: Pad }): ReactNode {
  const text = usePadText().send;
  const { common, home } = useText();
  const status = useRef<HTMLParagraphElement>(null);
  const parcel = useObserved(parcels.records).get(id)?.value;
  const isOwn = (club: KnownClub): boolean => answersTo(club, pad.club);
  const editable = useObserved(knownClubs).filter(isEditable);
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
          <button
            key={club.id}
            type="button"
            className={clubs.length === 1 || isOwn(club) ? 'button primary large' : 'button large'}
            onClick={() => send(club)}
          >
            <Send />
            {text.to(club.name)}
          </button>
        ))}
      {canSend && clubs.length === 0 && (
        <Link href="/clubs" className="button">
          {home.clubs}
        </Link>
      )}
      {parcel?.state === 'waiting' && parcel.failure && (
        <button type="button" className="button" onClick={sendWaiting}>
          {text.retry}
        </button>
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
