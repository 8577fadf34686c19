import { Trophy } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { Link } from 'wouter';
import { clubPath, hasServer } from '../../platform/addresses.ts';
import { Button } from '../../ui/Button.tsx';
import { LinkField } from '../../ui/LinkField.tsx';
import { Page, Section } from '../../ui/Page.tsx';
import { useFetched, useRequest } from '../../ui/requests.tsx';
import { useText } from '../../ui/text/useText.ts';
import { RemoveClub } from './DeviceClub.tsx';
import { sendRest } from './data/device-move.ts';
import { type ClubRecord, hasUnsent, holdClub, replyOf } from './data/device-store.ts';
import { useDeviceText } from './text/device.ts';
import { useClubText } from './text/useClubText.ts';

/** What is left on the device of a club that has moved to a server: the way there. */
export function MovedClub({ id }: { readonly id: string }): ReactNode {
  const text = useDeviceText().moved;
  const { links, failures } = useClubText();
  const { openClub } = useText().common;
  const { busy, complaint, send } = useRequest(failures);
  const read = useCallback(async () => (await holdClub(id)).record, [id]);
  const first = useFetched(read);
  const [afterSending, setAfterSending] = useState<ClubRecord | null>(null);
  const record = afterSending ?? first;
  if (!record?.move) return null;

  const { server, id: link, editKey } = record.move;
  const { host } = new URL(server);
  const path = `${clubPath(link)}#edit=${editKey}`;
  const isOwnServer = hasServer() && server === location.origin;
  const Way = isOwnServer ? Link : 'a';
  const sendNow = (): unknown =>
    send(() => replyOf(() => sendRest(id).then(read)), setAfterSending);

  return (
    <Page title={record.name}>
      <Section title={text.title} roomy>
        <p role="status">{hasUnsent(record) ? text.unsent(host) : text.to(host)}</p>
        {complaint}
        {hasUnsent(record) && (
          <Button aria-disabled={busy} onClick={sendNow}>
            {text.send}
          </Button>
        )}
        <div className="secret-link">
          <LinkField label={links.edit} hint={links.editHint} url={server + path} />
        </div>
        <Way href={isOwnServer ? path : server + path} className="button primary large">
          <Trophy />
          {openClub}
        </Way>
        {!isOwnServer && <p className="quiet">{text.pads}</p>}
      </Section>
      {!isOwnServer && (
        <RemoveClub id={id} label={links.forget} question={links.forget} action={links.forget}>
          <p>{text.forgetWarning}</p>
        </RemoveClub>
      )}
    </Page>
  );
}
