import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { FileFault } from '../../../history/file.ts';
import type { Fate } from '../../../move/verdict.ts';
import { useWords } from '../../ui/text/useText.ts';
import { useDeviceText } from '../club/text/device.ts';
import { describeRecord, useReplayText } from '../replay/text.ts';
import type { PartVerdict } from './data/part.ts';
import type { Loaded, LoadReport } from './loading.ts';
import { useMoveText } from './text/useMoveText.ts';

/** What did not come along is told first. */
const TROUBLES: readonly Fate[] = ['not-stored', 'damaged', 'newer', 'unchecked'];
const FATES: readonly Fate[] = [
  ...TROUBLES,
  ...(['added', 'updated', 'both', 'elsewhere', 'stranded', 'own', 'had'] as const),
];
const MOST_NAMED = 10;

function FaultSentence({ fault }: { readonly fault: FileFault }): ReactNode {
  const text = useMoveText().faults;
  const replayText = useReplayText();
  const words = useWords();
  if (fault.code === 'too-large') return text['too-large'](fault.largestMb);
  if (!('match' in fault)) return text[fault.code];
  if (!('deal' in fault)) return `${text.damaged(fault.match)} ${text[fault.code]}`;
  const cause =
    'cause' in fault ? describeRecord(fault.cause, replayText, words) : text[fault.code];
  return `${text.damagedDeal(fault.match, fault.deal)} ${cause}`;
}

/** How many there are of each thing, with the names of the clubs. */
function Counts({ verdicts }: { readonly verdicts: readonly PartVerdict[] }): ReactNode {
  const { things } = useMoveText();
  const words = useWords();
  const kinds = [...new Set(verdicts.map(({ thing }) => thing))].reverse();
  return kinds.map((thing) => {
    const alike = verdicts.filter((verdict) => verdict.thing === thing);
    const names = alike.flatMap(({ name }) => name || []);
    const isNamed = names.length === alike.length && names.length <= MOST_NAMED;
    return (
      <li key={thing}>
        {things[thing](alike.length)}
        {isNamed && `: ${words.list(names)}`}
      </li>
    );
  });
}

interface GroupProps {
  readonly fate: Fate;
  readonly verdicts: readonly PartVerdict[];
  readonly server: string | null;
}

function Group({ fate, verdicts, server }: GroupProps): ReactNode {
  const { fates, advice, elsewhere } = useMoveText().report;
  const { taken: deviceText } = useDeviceText();
  const remarks = verdicts.flatMap(({ taken }) =>
    taken && fate !== 'added' && fate !== 'had'
      ? [deviceText[taken.outcome](taken.name, taken.results)]
      : [],
  );
  const general = fate === 'elsewhere' ? elsewhere(server) : advice[fate];
  const notes = new Set(remarks.length < verdicts.length ? [general, ...remarks] : remarks);
  return (
    <div className="move-fate">
      <h3 className={TROUBLES.includes(fate) ? 'error' : undefined}>{fates[fate]}</h3>
      <ul>
        <Counts verdicts={verdicts} />
      </ul>
      {[...notes].filter(Boolean).map((note) => (
        <p key={note} className="quiet">
          {note}
        </p>
      ))}
    </div>
  );
}

function Groups({ verdicts, server, hasUnknownPart }: LoadReport): ReactNode {
  const text = useMoveText().report;
  return (
    <>
      {hasUnknownPart && <p className="error">{text.unknownPart}</p>}
      {verdicts.length === 0 && !hasUnknownPart && <p>{text.empty}</p>}
      {FATES.map((fate) => {
        const alike = verdicts.filter((verdict) => verdict.fate === fate);
        return alike.length > 0 && <Group key={fate} {...{ fate, server }} verdicts={alike} />;
      })}
      <p>
        <Link href="/" className="button primary">
          {text.home}
        </Link>
      </p>
    </>
  );
}

/** What a load came to. */
export function Report({ loaded }: { readonly loaded: Loaded }): ReactNode {
  const text = useMoveText().report;
  if (!('fault' in loaded)) return <Groups {...loaded} />;
  return (
    <p className="error">
      {text.nothingAdded} <FaultSentence fault={loaded.fault} />
    </p>
  );
}
