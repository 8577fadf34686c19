import { proxy } from 'comlink';
import { type ReactNode, useEffect, useState } from 'react';
import type { GameId } from '../../games/list.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import { LookBack } from '../review/LookBack.tsx';
import { type TableControls, TableScreen } from '../table/TableScreen.tsx';
import { useDirector } from '../table/useDirector.ts';
import { useText } from '../text/useText.ts';
import { Notice } from '../ui/Notice.tsx';
import { ProblemScreen } from '../ui/ProblemScreen.tsx';
import { useCrash } from '../ui/useCrash.ts';
import { askSolo } from './client.ts';
import type { SoloNews, SoloProblem } from './news.ts';
import { useStartMatch } from './useStartMatch.ts';

export function SoloScreen({ id }: { readonly id: string }): ReactNode {
  const text = useText();
  const crash = useCrash();
  const startMatch = useStartMatch(true);
  const [director, scene] = useDirector();
  const [saved, setSaved] = useState(true);
  const [problem, setProblem] = useState<SoloProblem | null>(null);

  useEffect(() => {
    let seated = true;
    function hear(news: SoloNews): void {
      if (!seated) return;
      if ('problem' in news) {
        setProblem(news.problem);
      } else {
        setSaved(news.saved);
        director.receive(news.snapshot);
      }
    }
    askSolo((solo) => solo.join(id, proxy(hear))).catch(crash);
    return () => {
      seated = false;
    };
  }, [id, director, crash]);

  if (problem) return <ProblemScreen problem={problem} />;
  if (!scene) {
    return (
      <main className="table-loading">
        <p role="status">{text.table.shuffling}</p>
      </main>
    );
  }

  const controls: TableControls = {
    act: (decision, choice) => void askSolo((solo) => solo.act(decision, choice)).catch(crash),
    undo: (decision) => void askSolo((solo) => solo.undo(decision)).catch(crash),
    noteHint: () => void askSolo((solo) => solo.noteHint()).catch(crash),
    nextDeal: () => director.proceed(),
    rematch({ view, players }: Snapshot): void {
      startMatch({ game: view.game as GameId, rules: view.rules, players });
    },
  };
  return (
    <TableScreen
      scene={scene}
      controls={controls}
      notice={!saved && <Notice>{text.table.unsaved}</Notice>}
      lookBack={<LookBack id={id} finished={scene.snapshot.winners !== null} />}
    />
  );
}
