import './pad.css';
import { useStore } from '@nanostores/react';
import { NotebookPen } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { type Pad, standingOf } from '../../../club/pad/pad.ts';
import { padPath } from '../../platform/addresses.ts';
import { MatchRow } from '../../ui/MatchRow.tsx';
import { Notice } from '../../ui/messages.tsx';
import { Page, Section } from '../../ui/Page.tsx';
import { ProblemScreen } from '../../ui/problems.tsx';
import { standingLine, useFigures } from '../../ui/text/figures.ts';
import { useText, useWords } from '../../ui/text/useText.ts';
import { canKeepAwake } from './awake.ts';
import { NewPad } from './NewPad.tsx';
import { Limitations, OpenPad } from './OpenPad.tsx';
import { twinOf } from './outbox.ts';
import { latestFirst, pads, removePad } from './pads.ts';
import { type Parcel, parcels } from './parcels.ts';
import { usePadText } from './text.ts';

interface Props {
  readonly id: string;
  readonly pad: Pad;
  readonly state: Exclude<Parcel['state'], 'sent'> | 'unsent' | 'asking';
}

function PadItem({ id, pad, state }: Props): ReactNode {
  const { common, home } = useText();
  const text = usePadText().list;
  const game = useWords().games[pad.game];
  const when = useFigures().recentDay(pad.startedAt);
  const { totals, winners } = standingOf(pad);
  const sentOff = { ...home, removeWarning: `${text.unsentWarning} ${home.removeWarning}` };
  return (
    <MatchRow
      icon={NotebookPen}
      title={`${game} · ${winners ? text.states[state] : common.deal(pad.deals.length + 1)}`}
      note={`${when} · ${standingLine(pad.players, totals)}`}
      href={padPath(id)}
      action={winners ? text.open : home.continue}
      removal={state === 'unsent' ? home : sentOff}
      onRemove={() => removePad(id)}
    />
  );
}

/** The pads that are unfinished, or finished and not yet in a club. */
function PadList(): ReactNode {
  const text = usePadText();
  const newer = useText().problems['newer-match'];
  const kept = [...useStore(pads.records).values()];
  const sentOff = useStore(parcels.records);
  const items = latestFirst(pads).flatMap(({ id, pad }) => {
    const parcel = sentOff.get(id)?.value;
    const state = parcel && twinOf(parcel) ? 'asking' : (parcel?.state ?? 'unsent');
    return state === 'sent' ? [] : [<PadItem key={id} id={id} pad={pad} state={state} />];
  });

  return (
    <>
      {kept.some(({ problem }) => problem === 'newer') && (
        <Notice>
          {text.list.newer} {newer.advice}
        </Notice>
      )}
      {items.length === 0 ? (
        <p>{text.about}</p>
      ) : (
        <Section title={text.list.title}>
          <ul className="lines pad-list">{items}</ul>
        </Section>
      )}
    </>
  );
}

function StartScreen(): ReactNode {
  const text = usePadText();
  const [search] = useSearchParams();
  return (
    <Page title={text.title}>
      <PadList />
      <NewPad club={search.get('club')} />
      <Limitations awake={canKeepAwake()} />
    </Page>
  );
}

function StoredPad({ id }: { readonly id: string }): ReactNode {
  const text = usePadText();
  const kept = useStore(pads.records).get(id);
  if (kept?.value) return <OpenPad id={id} pad={kept.value} />;
  if (kept?.problem) return <ProblemScreen problem={`${kept.problem}-match`} />;
  return (
    <Page title={text.missing.title}>
      <p>{text.missing.advice}</p>
      <p>
        <Link href="/pad" className="button primary">
          {text.start.title}
        </Link>
      </p>
    </Page>
  );
}

export default function PadScreen({ id }: { readonly id?: string }): ReactNode {
  return id === undefined ? <StartScreen /> : <StoredPad key={id} id={id} />;
}
