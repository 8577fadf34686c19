import { type ReactNode, useMemo } from 'react';
import { encode } from 'uqr';
import { linkTo, tablePath } from '../../platform/addresses.ts';
import { LinkField } from '../../ui/LinkField.tsx';
import type { SeenTable } from './data/hosting.ts';
import { personalLink } from './data/seating.ts';
import { useOnlineText } from './text/useOnlineText.ts';

interface Props {
  readonly label: string;
  readonly hint: string;
  readonly url: string;
}

function QrCode({ label, url }: Omit<Props, 'hint'>): ReactNode {
  const text = useOnlineText().links;
  const { size, path } = useMemo(() => {
    const { size, data } = encode(url, { border: 4, ecc: 'M' });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { size, path: squares.join('') };
  }, [url]);
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={text.qr(label)}>
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}

export function LinkWithCode({ label, hint, url }: Props): ReactNode {
  return (
    <div className="link-with-code">
      <LinkField label={label} hint={hint} url={url} />
      <QrCode label={label} url={url} />
    </div>
  );
}

export function InviteLink({
  id,
  hint,
}: {
  readonly id: string;
  readonly hint: string;
}): ReactNode {
  const text = useOnlineText().links;
  return <LinkWithCode label={text.invitation} hint={hint} url={linkTo(tablePath(id))} />;
}

/** Folded away, so that it is not sent in place of the invitation. */
export function OwnLink({ table: { known, view } }: { readonly table: SeenTable }): ReactNode {
  const text = useOnlineText().links;
  const { id, token } = known;
  // Where the server knows the host's seat, the seat's token is enough.
  const hostToken = view.host === null ? (known.hostToken ?? null) : null;
  if (!token) return null;
  return (
    <details>
      <summary>{text.move}</summary>
      <LinkWithCode
        label={text.own}
        hint={text.ownHint}
        url={personalLink(id, { token, hostToken })}
      />
    </details>
  );
}
