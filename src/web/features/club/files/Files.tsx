import './files.css';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { localDay } from '../../../../club/day.ts';
import { FILE_LIMITS } from '../../../../club/files/common/findings.ts';
import { FILE_TEXTS } from '../../../../club/files/text/all.ts';
import type { FileFormat } from '../../../../club/files/write.ts';
import { download } from '../../../platform/download.ts';
import { inFileWorker } from '../../../platform/services.ts';
import { Button } from '../../../ui/Button.tsx';
import { Section } from '../../../ui/Page.tsx';
import { useLanguage } from '../../../ui/text/useText.ts';
import type { Club } from '../data/club.ts';
import { Import } from './Import.tsx';
import { useFilesText } from './text.ts';

const MEDIA_TYPES: Record<FileFormat, string> = {
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  csv: 'text/csv;charset=utf-8',
  json: 'application/json',
};
const FORMATS = Object.keys(MEDIA_TYPES) as FileFormat[];

type Progress =
  | { readonly step: 'idle' | 'writing' | 'failed' }
  | { readonly step: 'done'; readonly fileName: string; readonly isOversized: boolean };

function fileNameFor(club: string, format: FileFormat): string {
  const words = club.match(/[\p{L}\p{N}]+/gu) ?? ['Stikk'];
  return `${words.join('-')}-${localDay(new Date())}.${format}`;
}

function Export({ club }: { readonly club: Club }): ReactNode {
  const text = useFilesText().export;
  const language = useLanguage();
  const [progress, setProgress] = useState<Progress>({ step: 'idle' });
  const isBusy = progress.step === 'writing';

  async function write(format: FileFormat): Promise<void> {
    if (isBusy) return;
    setProgress({ step: 'writing' });
    const { name, about, aliases } = club.data;
    const content = { name, about, aliases, results: club.results };
    try {
      const bytes = await inFileWorker((service) => service.write(content, format, language));
      const fileName = fileNameFor(name, format);
      download(new Blob([bytes], { type: MEDIA_TYPES[format] }), fileName);
      setProgress({ step: 'done', fileName, isOversized: bytes.length > FILE_LIMITS.bytes });
    } catch {
      setProgress({ step: 'failed' });
    }
  }

  function status(): string {
    if (progress.step === 'done') {
      return progress.isOversized ? FILE_TEXTS[language].oversized : text.done(progress.fileName);
    }
    return progress.step === 'idle' ? '' : text[progress.step];
  }

  return (
    <Section title={text.title} roomy>
      <p>{club.results.length > 0 ? text.intro : text.empty}</p>
      {club.results.length > 0 && (
        <div className="formats">
          {FORMATS.map((format) => (
            <Button key={format} aria-disabled={isBusy} onClick={() => write(format)}>
              <Download />
              <span>
                {text.formats[format].name}
                <span className="quiet">{text.formats[format].hint}</span>
              </span>
            </Button>
          ))}
        </div>
      )}
      <p role="status" className={progress.step === 'failed' ? 'progress error' : 'progress'}>
        {status()}
      </p>
    </Section>
  );
}

export function Files({ club }: { readonly club: Club }): ReactNode {
  return (
    <>
      {club.data.canEdit && <Import club={club} />}
      <Export club={club} />
    </>
  );
}
