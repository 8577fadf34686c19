import { Check, Copy } from 'lucide-react';
import { type ReactNode, useId, useRef, useState } from 'react';
import { html } from '../../../../club/page/markup.ts';
import { Button } from '../../../ui/Button.tsx';
import { copyField } from '../../../ui/LinkField.tsx';
import { useText } from '../../../ui/text/useText.ts';
import { usePublishText } from './publish-text.ts';

const FRAME_STYLE = 'width:100%;height:85vh;border:0';

interface Props {
  readonly url: string;
  readonly name: string;
}

/** The line of HTML that shows the public page inside another site. */
export function FrameField({ url, name }: Props): ReactNode {
  const { common } = useText();
  const text = usePublishText().live;
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  const { source } = html`<iframe src="${url}" title="${name}" style="${FRAME_STYLE}"></iframe>`;

  async function copy(): Promise<void> {
    setCopied(field.current && (await copyField(field.current)));
  }

  return (
    <div className="field frame-field">
      <label htmlFor={id}>{text.frame}</label>
      <p className="quiet">
        {text.frameHint} {url.startsWith('http:') && text.plainHttp}
      </p>
      <textarea ref={field} id={id} readOnly rows={5} value={source} />
      <div className="row">
        <Button aria-label={`${common.copy}: ${text.frame}`} onClick={copy}>
          {copied ? <Check /> : <Copy />}
          {common.copy}
        </Button>
        <span role="status">{copied !== null && (copied ? common.copied : common.copyByHand)}</span>
      </div>
    </div>
  );
}
