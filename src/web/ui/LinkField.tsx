import { Check, Copy, Share2 } from 'lucide-react';
import { type ReactNode, useId, useRef, useState } from 'react';
import { Button } from './Button.tsx';
import { useText } from './text/useText.ts';

const OWN_MACHINE = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

interface Props {
  readonly label: string;
  readonly hint: string;
  readonly url: string;
}

export async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard API, but still the older command.
    return document.execCommand('copy');
  }
}

/** A link to pass on. Browsers offer sharing only over HTTPS, and copying everywhere. */
export function LinkField({ label, hint, url }: Props): ReactNode {
  const text = useText().common;
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  const { hostname } = new URL(url);
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <p className="quiet">{hint}</p>
      <input ref={field} id={id} type="text" readOnly value={url} />
      <div className="row">
        <Button
          aria-label={`${text.copy}: ${label}`}
          onClick={async () => setCopied(field.current && (await copyField(field.current)))}
        >
          {copied ? <Check /> : <Copy />}
          {text.copy}
        </Button>
        {'share' in navigator && (
          <Button
            aria-label={`${text.share}: ${label}`}
            // Closing the browser's sheet without choosing counts as a failure.
            onClick={() => navigator.share({ url }).catch(() => {})}
          >
            <Share2 />
            {text.share}
          </Button>
        )}
        <span role="status">{copied !== null && (copied ? text.copied : text.copyByHand)}</span>
      </div>
      {OWN_MACHINE.test(hostname) && <p className="notice">{text.ownMachine(hostname)}</p>}
    </div>
  );
}
