import { proxy } from 'comlink';
import { type ReactNode, useEffect, useState } from 'react';
import type { GameId } from '../../../games/list.ts';
import type { Origin, SoloNews, SoloProblem } from '../../../solo/news.ts';
import type { Snapshot } from '../../../table/snapshot.ts';
import type { TableTerms } from '../../../table/state.ts';
import { askSolo } from '../../platform/services.ts';
import { isPageHere } from '../../platform/storage/presence.ts';
import { useDirector } from '../../table/motion.ts';
import { Shuffling } from '../../table/Shuffling.tsx';
import type { Scene } from '../../table/scene.ts';
import type { TableControls } from '../../table/TableScreen.tsx';
import { Notice } from '../../ui/messages.tsx';
import { ProblemScreen, useCrash } from '../../ui/problems.tsx';
import { useText } from '../../ui/text/useText.ts';
import { useStartMatch } from './matches.ts';

/** A solo match as it stands, for whichever table draws it. */
export interface SoloTable {
  readonly scene: Scene;
  readonly controls: TableControls;
  readonly origin: Origin | null;
  readonly terms: TableTerms;
  readonly notice: ReactNode;
  onHint(): void;
}

interface Props {
  readonly id: string;
  children(table: SoloTable): ReactNode;
}

export function SoloScreen({ id, children }: Props): ReactNode {
  const text = useText();
  const crash = useCrash();
  const startMatch = useStartMatch(true);
  const [director, scene] = useDirector();
  const [saved, setSaved] = useState(true);
  const [start, setStart] = useState<Pick<SoloTable, 'origin' | 'terms'> | null>(null);
  const [problem, setProblem] = useState<SoloProblem | null>(null);

  useEffect(() => {
    let seated = true;
    function hear(news: SoloNews): void {
      if (!seated) return;
      if ('problem' in news) {
        setProblem(news.problem);
      } else {
        setSaved(news.saved);
        setStart((known) => known ?? { origin: news.origin, terms: news.terms });
        director.receive(news.snapshot);
      }
    }
    // A page in the back/forward cache misses the news, so it joins anew when it comes back.
    const stop = isPageHere.subscribe((isHere) => {
      if (isHere) askSolo((solo) => solo.join(id, proxy(hear))).catch(crash);
    });
    return () => {
      seated = false;
      stop();
    };
  }, [id, director, crash]);

  if (problem) return <ProblemScreen problem={problem} />;
  if (!scene || !start) return <Shuffling />;

  const controls: TableControls = {
    act: (decision, choice) => void askSolo((solo) => solo.act(decision, choice)).catch(crash),
    undo: (decision) => void askSolo((solo) => solo.undo(decision)).catch(crash),
    hurry: () => director.hurry(),
    nextDeal: () => director.proceed(),
    rematch({ view, players }: Snapshot): void {
      startMatch({ game: view.game as GameId, rules: view.rules, players });
    },
  };
  return children({
    scene,
    controls,
    ...start,
    notice: !saved && <Notice>{text.table.unsaved}</Notice>,
    onHint: () => void askSolo((solo) => solo.noteHint()).catch(crash),
  });
}
