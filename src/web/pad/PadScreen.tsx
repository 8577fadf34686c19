import './pad.css';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { useObserved } from '../ui/observable.ts';
import { Page } from '../ui/Page.tsx';
import { ProblemScreen } from '../ui/ProblemScreen.tsx';
import { Limitations } from './Limitations.tsx';
import { OpenPad } from './match/OpenPad.tsx';
import { pads } from './pads.ts';
import { NewPad } from './start/NewPad.tsx';
import { PadList } from './start/PadList.tsx';
import { usePadText } from './text/usePadText.ts';

function StartScreen(): ReactNode {
  const text = usePadText();
  const [search] = useSearchParams();
  return (
    <Page title={text.title}>
      <PadList />
      <NewPad club={search.get('club')} />
      <Limitations awake={'wakeLock' in navigator} />
    </Page>
  );
}

function StoredPad({ id }: { readonly id: string }): ReactNode {
  const text = usePadText();
  const kept = useObserved(pads.records).get(id);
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
