import { ExternalLink } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { useLocation } from 'wouter';
import { type FoundLink, findLink } from '../../../links/any.ts';
import type { Opened } from '../../../links/envelope.ts';
import { linkTo } from '../../platform/addresses.ts';
import { Button } from '../../ui/Button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/messages.tsx';
import { useShareText } from './text.ts';

/** A link element spells a host such as sprøyte.no as the address bar does, and never throws. */
function withoutScheme(url: string): string {
  const { href } = Object.assign(document.createElement('a'), { href: url });
  return href.replace(/^https?:/, '');
}

function opensHere({ path, keptAt }: FoundLink): boolean {
  // A club on a device opens here if anywhere, and its screen says why not.
  if (!keptAt || keptAt.kind === 'device') return true;
  return keptAt.kind !== 'page' && withoutScheme(keptAt.url) === withoutScheme(linkTo(path));
}

/** The link is not tried here: it is a secret, and this Stikk is a stranger to it. */
function KeptElsewhere({ kind, host, url }: NonNullable<FoundLink['keptAt']>): ReactNode {
  const text = useShareText().paste;
  if (kind === 'device') return null;
  const link = (
    <a className="button" href={url}>
      <ExternalLink />
      {text.openThere}
    </a>
  );
  return <Notice action={link}>{text.elsewhere[kind](host)}</Notice>;
}

/** Opens a link of any kind. */
export function PasteLink(): ReactNode {
  const text = useShareText();
  const [, navigate] = useLocation();
  const [pasted, setPasted] = useState('');
  const [found, setFound] = useState<Opened<FoundLink> | null>(null);
  const keptAt = found && 'value' in found ? found.value.keptAt : undefined;

  function open(event: SyntheticEvent): void {
    event.preventDefault();
    const link = findLink(pasted);
    if ('value' in link && opensHere(link.value)) navigate(link.value.path);
    else setFound(link);
  }

  return (
    <form className="panel stack tight" onSubmit={open}>
      <TextField
        label={text.paste.label}
        value={pasted}
        error={found && 'problem' in found ? text.linkProblems[found.problem] : null}
        inputMode="url"
        autoCapitalize="off"
        autoComplete="off"
        spellCheck={false}
        onChange={(event) => {
          setPasted(event.target.value);
          setFound(null);
        }}
      />
      {keptAt ? (
        <KeptElsewhere {...keptAt} />
      ) : (
        <p>
          <Button type="submit" kind="primary">
            {text.paste.open}
          </Button>
        </p>
      )}
    </form>
  );
}
