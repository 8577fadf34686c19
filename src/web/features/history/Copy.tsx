import { proxy } from 'comlink';
import { Download } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { localDay } from '../../../club/day.ts';
import type { Imported } from '../../../history/service.ts';
import { download } from '../../platform/download.ts';
import { askHistory } from '../../platform/services.ts';
import { Button, FileButton } from '../../ui/Button.tsx';
import { JobProgress } from '../../ui/job.tsx';
import { Section } from '../../ui/Page.tsx';
import { useWords } from '../../ui/text/useText.ts';
import { describeFault, useHistoryText } from './text.ts';

type Step =
  | { readonly is: 'idle' | 'not-saved' }
  | { readonly is: 'saved'; readonly names: readonly string[] }
  | { readonly is: 'reading'; readonly share: number }
  | { readonly is: 'read'; readonly imported: Imported };

interface Props {
  readonly canSave: boolean;
  onLoaded(): Promise<void>;
}

const UNREADABLE: Imported = { fault: { code: 'unreadable' } };

/** Returns the names of the files. */
async function downloadCopy(): Promise<string[]> {
  const files = await askHistory((history) => history.saveCopy());
  return files.map((file, part) => {
    const suffix = files.length > 1 ? `-${part + 1}` : '';
    const name = `stikk-history-${localDay(new Date())}${suffix}.json`;
    download(file, name);
    return name;
  });
}

function useStatus(step: Step): string {
  const { copy: text, faults } = useHistoryText();
  const words = useWords();
  if (step.is === 'saved') return text.saved(words.list(step.names));
  if (step.is === 'reading') return text.reading;
  if (step.is !== 'read') return step.is === 'not-saved' ? text.notSaved : '';
  const { imported } = step;
  if ('fault' in imported) return `${text.nothingAdded} ${describeFault(imported.fault, faults)}`;
  const added = imported.added > 0 ? text.added(imported.added) : text.nothingAdded;
  return imported.had > 0 ? `${added} ${text.had(imported.had)}` : added;
}

/** Saves the history as a file, and loads such a file. */
export function Copy({ canSave, onLoaded }: Props): ReactNode {
  const text = useHistoryText().copy;
  const [step, setStep] = useState<Step>({ is: 'idle' });
  const status = useStatus(step);
  const answer = useRef<HTMLDivElement>(null);
  const isTrouble = step.is === 'not-saved' || (step.is === 'read' && 'fault' in step.imported);

  // New matches push the answer down the page.
  useEffect(() => {
    if (step.is === 'read') answer.current?.scrollIntoView({ block: 'center' });
  }, [step]);

  function save(): void {
    downloadCopy().then(
      (names) => setStep({ is: 'saved', names }),
      () => setStep({ is: 'not-saved' }),
    );
  }

  /** Word of progress takes another channel than the result, and may come after it. */
  function showProgress(share: number): void {
    setStep((now) => (now.is === 'reading' ? { is: 'reading', share } : now));
  }

  async function load({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    // The same file may be chosen again.
    target.value = '';
    if (!file) return;
    setStep({ is: 'reading', share: 0 });
    const importing = askHistory<Imported>((history) =>
      history.loadCopy(file, proxy(showProgress)),
    );
    const imported = await importing.catch(() => UNREADABLE);
    await onLoaded();
    setStep({ is: 'read', imported });
  }

  return (
    <Section title={text.title}>
      <p>{text.about}</p>
      <div className="row">
        {canSave && (
          <Button onClick={save}>
            <Download />
            {text.save}
          </Button>
        )}
        <FileButton onChange={load}>{text.load}</FileButton>
      </div>
      <div ref={answer} className={isTrouble ? 'error' : undefined}>
        <JobProgress status={status} share={step.is === 'reading' ? step.share : null} />
      </div>
    </Section>
  );
}
