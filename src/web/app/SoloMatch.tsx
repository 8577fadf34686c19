import { lazy, type ReactNode, Suspense } from 'react';
import { CoachedTable } from '../features/coach/CoachedTable.tsx';
import { LevelAdvice } from '../features/solo/LevelAdvice.tsx';
import { SoloScreen, type SoloTable } from '../features/solo/SoloScreen.tsx';
import { LookBack } from '../table/DealEnd.tsx';
import { Shuffling } from '../table/Shuffling.tsx';
import { CrashGuard } from '../ui/problems.tsx';

const DailyEnding = lazy(() => import('../features/practice/DailyEnding.tsx'));
const LineTable = lazy(() => import('../features/replay/LineTable.tsx'));
const SameCardsEnding = lazy(() => import('../features/share/SameCardsEnding.tsx'));

function tableOf(id: string, { origin, terms, ...table }: SoloTable): ReactNode {
  if (origin?.kind === 'line') {
    return (
      <Suspense fallback={<Shuffling />}>
        <LineTable id={id} origin={origin} {...table} />
      </Suspense>
    );
  }

  const { snapshot } = table.scene;
  const finished = snapshot.winners !== null;
  const { day, again, dealCount } = terms;
  const isSet = dealCount !== undefined;
  const ending = (
    <CrashGuard fallback={null}>
      <Suspense>
        {day && <DailyEnding day={day} isAgain={again ?? false} snapshot={snapshot} />}
        <SameCardsEnding
          id={id}
          snapshot={snapshot}
          sender={origin?.sender ?? null}
          again={again}
        />
      </Suspense>
    </CrashGuard>
  );
  // Whoever plays set deals has come for the comparison, so it goes first.
  const lookBack = (
    <>
      {isSet && ending}
      <LookBack id={id} finished={finished} />
      {!isSet && finished && <LevelAdvice id={id} snapshot={snapshot} />}
      {!isSet && finished && ending}
    </>
  );
  // "Play again" would read as another try at the day's deal, and not as a whole new match.
  const controls = day ? { ...table.controls, rematch: null } : table.controls;
  return <CoachedTable {...table} controls={controls} lookBack={lookBack} />;
}

/** A solo match, with hints, the way to its review, and the sending of its cards. */
export default function SoloMatch({ id }: { readonly id: string }): ReactNode {
  return <SoloScreen id={id}>{(table) => tableOf(id, table)}</SoloScreen>;
}
