import './files.css';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { localDay } from '../../../../club/day.ts';
import type { FileFormat } from '../../../../club/files/write.ts';
import { inFileWorker } from '../../../platform/services.ts';
import { Button } from '../../../ui/Button.tsx';
import { Section } from '../../../ui/Page.tsx';
import { useLanguage } from '../../../ui/text/useText.ts';
import type { Club } from '../data/club.ts';
import { Import } from './Import.tsx';
import { Publish } from './Publish.tsx';
import { useFilesText } from './text.ts';
import { useDownload } from './useDownload.tsx';

const MEDIA_TYPES: Record<FileFormat, string> = {
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  csv: 'text/csv;charset=utf-8',
  json: 'application/json',
};
const FORMATS = Object.keys(MEDIA_TYPES) as FileFormat[];

function fileNameFor(club: string, format: FileFormat): string {
  const words = club.match(/[\p{L}\p{N}]+/gu) ?? ['Stikk'];
  return `${words.join('-')}-${localDay(new Date())}.${format}`;
}

function Export({ club }: { readonly club: Club }): ReactNode {
  const text = useFilesText().export;
  const language = useLanguage();
  const { isBusy, status, save } = useDownload();

  function write(format: FileFormat): void {
    const { name, about, aliases } = club.data;
    const content = { name, about, aliases, results: club.results };
    save(fileNameFor(name, format), MEDIA_TYPES[format], () =>
      inFileWorker((service) => service.write(content, format, language)),
    );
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
      {status}
    </Section>
  );
}

export function Files({ club }: { readonly club: Club }): ReactNode {
  return (
    <>
      {club.data.canEdit && <Import club={club} />}
      <Export club={club} />
      <Publish club={club} />
    </>
  );
}
