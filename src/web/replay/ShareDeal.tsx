import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { at } from '../../cards/at.ts';
import { recordOf } from '../../games/records.ts';
import { SenderName } from '../share/SenderName.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { download } from '../ui/download.ts';
import { LinkField } from '../ui/LinkField.tsx';
import { type DealLink, pathOf } from './link.ts';
import { dealsOf, type Story } from './story.ts';
import { useReplayText } from './text/useReplayText.ts';

function saveRecord(story: Story): void {
  const record = recordOf(story.game, at(dealsOf(story), -1));
  const file = new Blob([JSON.stringify(record), '\n'], { type: 'application/jsonl' });
  download(file, `stikk-${story.game}.jsonl`);
}

interface Props {
  readonly link: DealLink;
  onClose(): void;
}

export function ShareDeal({ link, onClose }: Props): ReactNode {
  const text = useReplayText().share;
  const { reader } = link;
  const [name, setName] = useState(reader === null ? '' : at(link.names, reader));
  const names = reader === null ? link.names : link.names.with(reader, name.trim());
  const path = pathOf({ ...link, names, reader: null });
  return (
    <Dialog title={text.title} onClose={onClose}>
      {reader !== null && <SenderName name={name} onChange={setName} />}
      <LinkField key={path} label={text.link} hint={text.linkHint} url={location.origin + path} />
      <div className="stack tight">
        <p className="quiet">{text.fileHint}</p>
        <p>
          <button type="button" className="button" onClick={() => saveRecord(link.story)}>
            <Download />
            {text.save}
          </button>
        </p>
      </div>
    </Dialog>
  );
}
