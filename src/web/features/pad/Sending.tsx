import { useStore } from '@nanostores/react';
import { Check, Send, Trophy } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Link } from 'wouter';
import type { Pad } from '../../../club/pad/pad.ts';
import type { LedgerEntry } from '../../../club/protocol.ts';
import type { MatchResult } from '../../../club/result.ts';
import { haveSameWinners } from '../../../club/same-match.ts';
import { clubPath, hasServer } from '../../platform/addresses.ts';
import { SERVER_FAULTS } from '../../platform/request.ts';
import { Button } from '../../ui/Button.tsx';
import { useText, useWords } from '../../ui/text/useText.ts';
import { isOnDevice } from '../club/data/access.ts';
import { isEditable, type KnownClub, knownClubs } from '../club/data/known-clubs.ts';
import { useClubText, useFormat } from '../club/text/useClubText.ts';
import { answersTo, answerTwin, currentClub, sendWaiting, twinOf } from './outbox.ts';
import { type Parcel, parcels } from './parcels.ts';
import { type PadText, usePadText } from './text.ts';
import { useDispatch } from './useDispatch.tsx';

const BUSY = ['too-many-requests', ...SERVER_FAULTS];
const UNREACHABLE = ['wrong-key', 'no-club', 'not-here', 'needs-server'];

function newsOf(parcel: Parcel, text: PadText['send']): string {
  const { state, failure, clubName } = parcel;
  const isJoining = typeof parcel.ifSame === 'number';
  if (state === 'sent' && parcel.changedNothing) return text.hadIt(clubName);
  if (state === 'sent') return (isJoining ? text.joined : text.sent)(clubName);
  if (failure === null) return text.sending(clubName);
  if (failure === 'device-full') return text.deviceFull(clubName);
  if (failure === 'device-refused') return text.deviceRefused(clubName);
  if (state === 'waiting') return (BUSY.includes(failure) ? text.busy : text.offline)(clubName);
  if (failure === 'maybe-same') return text.maybeSame(clubName);
  if (failure === 'conflict' && isJoining) return text.twinChanged(clubName);
  // No link that could be opened here would help.
  const isCutOff = !hasServer() || isOnDevice(currentClub(parcel.club)?.id ?? parcel.club);
  if (isCutOff && UNREACHABLE.includes(failure)) return text.outOfReach(clubName);
  if (failure === 'wrong-key') return text.wrongKey(clubName);
  return (failure === 'no-club' ? text.gone : text.refused)(clubName);
}

interface TwinProps {
  readonly twin: LedgerEntry;
  readonly sent: MatchResult;
  onAnswer(isSame: boolean): void;
}

function TwinQuestion({ twin: { result }, sent, onAnswer }: TwinProps): ReactNode {
  const { winnersStay } = useClubText().result.twin;
  const text = usePadText().send;
  const words = useWords();
  const format = useFormat();
  return (
    <>
      <div className="panel twin">
        <strong>{text.wonBy(words.list(result.winners))}</strong>
        <span>
          {format.date(result)} · {words.games[result.game]}
        </span>
        <span className="quiet">{format.details(result)}</span>
      </div>
      {!haveSameWinners(result, sent) && <p>{winnersStay}</p>}
      <Button kind="large" onClick={() => onAnswer(true)}>
        {text.same}
      </Button>
      <Button kind="large" onClick={() => onAnswer(false)}>
        {text.another}
      </Button>
    </>
  );
}

/** Sends a finished match to a club, and tells how that goes. */
export function Sending({ id, pad }: { readonly id: string; readonly pad: Pad }): ReactNode {
  const text = usePadText().send;
  const { common, home } = useText();
  const status = useRef<HTMLParagraphElement>(null);
  const parcel = useStore(parcels.records).get(id)?.value;
  const { reading, question, send } = useDispatch(id, pad);
  const isOwn = (club: KnownClub): boolean => answersTo(club, pad.club);
  const editable = useStore(knownClubs).filter(isEditable);
  const clubs = editable.toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  const twin = parcel && twinOf(parcel);
  const canSend = !reading && !twin && (!parcel || parcel.state === 'refused');
  const noClub = hasServer() ? text.noClub : text.noClubHere;
  const lastNews = parcel ? newsOf(parcel, text) : clubs.length === 0 && noClub;
  const news = reading ? text.sending(reading.name) : lastNews;

  function sendTo(club: KnownClub): void {
    status.current?.focus();
    void send(club);
  }

  function answer(isSame: boolean): void {
    status.current?.focus();
    void answerTwin(id, isSame);
  }

  return (
    <div className="stack tight sending">
      <p ref={status} role="status" tabIndex={-1} className={news ? 'notice' : 'unseen'}>
        {parcel?.state === 'sent' && <Check />}
        <span>{news}</span>
      </p>
      {twin && <TwinQuestion twin={twin} sent={parcel.result} onAnswer={answer} />}
      {canSend &&
        clubs.map((club) => (
          <Button
            key={club.id}
            kind={clubs.length === 1 || isOwn(club) ? 'primary large' : 'large'}
            onClick={() => sendTo(club)}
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
      {question}
    </div>
  );
}
