import { type ReactNode, useState } from 'react';
import { FILE_LIMITS } from '../../../../club/files/common/findings.ts';
import { FILE_TEXTS } from '../../../../club/files/text/all.ts';
import { download } from '../../../platform/download.ts';
import { useLanguage } from '../../../ui/text/useText.ts';
import { useFilesText } from './text.ts';

type Progress =
  | { readonly step: 'idle' | 'writing' | 'failed' }
  | { readonly step: 'done'; readonly fileName: string; readonly isOversized: boolean };

interface Downloading {
  readonly isBusy: boolean;
  /** Says how it is going. */
  readonly status: ReactNode;
  save(fileName: string, type: string, write: () => Promise<Uint8Array<ArrayBuffer>>): void;
}

/** Makes one file at a time, and hands it to the browser. */
export function useDownload(): Downloading {
  const text = useFilesText().export;
  const { oversized } = FILE_TEXTS[useLanguage()];
  const [progress, setProgress] = useState<Progress>({ step: 'idle' });
  const isBusy = progress.step === 'writing';

  const save: Downloading['save'] = async (fileName, type, write) => {
    if (isBusy) return;
    setProgress({ step: 'writing' });
    try {
      const bytes = await write();
      download(new Blob([bytes], { type }), fileName);
      setProgress({ step: 'done', fileName, isOversized: bytes.length > FILE_LIMITS.bytes });
    } catch {
      setProgress({ step: 'failed' });
    }
  };

  function sentence(): string {
    if (progress.step !== 'done') return progress.step === 'idle' ? '' : text[progress.step];
    return progress.isOversized ? oversized : text.done(progress.fileName);
  }

  const status = (
    <p role="status" className={progress.step === 'failed' ? 'progress error' : 'progress'}>
      {sentence()}
    </p>
  );
  return { isBusy, status, save };
}
