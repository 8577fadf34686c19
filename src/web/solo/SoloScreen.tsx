import { proxy } from 'comlink';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import type { GameId } from '../../games/list.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import { LookBack } from '../review/LookBack.tsx';
import { Shuffling } from '../table/Shuffling.tsx';
import { type TableControls, TableScreen } from '../table/TableScreen.tsx';
import { useDirector } from '../table/useDirector.ts';
import { useText } from '../text/useText.ts';
import { CrashGuard } from '../ui/CrashGuard.tsx';
import { Notice } from '../ui/Notice.tsx';
import { ProblemScreen } from '../ui/ProblemScreen.tsx';
import { useCrash } from '../ui/useCrash.ts';
import { askSolo } from './client.ts';
import type { Origin, SoloNews, SoloProblem } from './news.ts';
import { useStartMatch } from './useStartMatch.ts';

const LineTable = lazy(() => import('../replay/LineTable.tsx'));
const SoloEnding = lazy(() => import('../share/SoloEnding.tsx'));

export function SoloScreen({ id }: { readonly id: string }): ReactNode {
  const text = useText();
  const crash = useCrash();
  const startMatch = useStartMatch(true);
  const [director, scene] = useDirector();
  const [saved, setSaved] = useState(true);
  const [origin, setOrigin] = useState<Origin | null>(null);
  const [problem, setProblem] = useState<SoloProblem | null>(null);

  useEffect(() => {
    let seated = true;
    function hear(news: SoloNews): void {
      if (!seated) return;
      if ('problem' in news) {
        setProblem(news.problem);
      } else {
        setSaved(news.saved);
        setOrigin(news.origin);
        director.receive(news.snapshot);
      }
    }
    askSolo((solo) => solo.join(id, proxy(hear))).catch(crash);
    return () => {
      seated = false;
    };
  }, [id, director, crash]);

  if (problem) return <ProblemScreen problem={problem} />;
  if (!scene) return <Shuffling />;

  const controls: TableControls = {
    act: (decision, choice) => void askSolo((solo) => solo.act(decision, choice)).catch(crash),
    undo: (decision) => void askSolo((solo) => solo.undo(decision)).catch(crash),
    noteHint: () => void askSolo((solo) => solo.noteHint()).catch(crash),
    nextDeal: () => director.proceed(),
    rematch({ view, players }: Snapshot): void {
      startMatch({ game: view.game as GameId, rules: view.rules, players });
    },
  };
  if (origin?.kind === 'line') {
    return (
      <Suspense fallback={<Shuffling />}>
        <LineTable id={id} origin={origin} scene={scene} controls={controls} />
      </Suspense>
    );
  }

  const { snapshot } = scene;
  const finished = snapshot.winners !== null;
  const ending = (
    <CrashGuard fallback={null}>
      <Suspense>
        <SoloEnding id={id} snapshot={snapshot} sender={origin?.sender ?? null} />
      </Suspense>
    </CrashGuard>
  );
  // Whoever plays a friend's cards has come for the comparison, so it goes first.
  const lookBack = (
    <>
      {origin && ending}
      <LookBack id={id} finished={finished} />
      {!origin && finished && ending}
    </>
  );
  return (
    <TableScreen
      scene={scene}
      controls={controls}
      notice={!saved && <Notice>{text.table.unsaved}</Notice>}
      lookBack={lookBack}
    />
  );
}
