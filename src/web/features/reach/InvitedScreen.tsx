import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Link } from 'wouter';
import { fetchAdmission, invitationKey } from '../../platform/invitation.ts';
import { Button } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { useRequest } from '../../ui/requests.tsx';
import { useCatalogue, useText } from '../../ui/text/useText.ts';

const en = {
  title: 'Invitation',
  checking: 'Checking the link…',
  welcome: 'You can now start clubs and make tables on this server, from this browser.',
  outdated:
    'This link does not work. It may be cut short, or have been withdrawn. Ask whoever runs the server for a new one.',
  startClub: 'Start a club',
  again: 'Try again',
  failures: { other: 'The server did not answer. Check your connection and try again.' },
};
const da: typeof en = {
  title: 'Invitation',
  checking: 'Tjekker linket…',
  welcome: 'Nu kan du oprette klubber og borde på denne server fra denne browser.',
  outdated:
    'Linket virker ikke. Måske mangler der noget af det, eller det er trukket tilbage. Bed den, der passer serveren, om et nyt.',
  startClub: 'Opret en klub',
  again: 'Prøv igen',
  failures: { other: 'Serveren svarede ikke. Tjek forbindelsen, og prøv igen.' },
};
const nb: typeof en = {
  title: 'Invitasjon',
  checking: 'Sjekker lenken…',
  welcome: 'Nå kan du opprette klubber og bord på denne serveren fra denne nettleseren.',
  outdated:
    'Lenken virker ikke. Kanskje mangler det noe av den, eller den er trukket tilbake. Be den som drifter serveren om en ny.',
  startClub: 'Opprett en klubb',
  again: 'Prøv igjen',
  failures: { other: 'Serveren svarte ikke. Sjekk forbindelsen, og prøv igjen.' },
};

/** A link that does not work never replaces one that this browser has. */
export default function InvitedScreen({ invitation }: { readonly invitation: string }): ReactNode {
  const text = useCatalogue({ da, nb, en });
  const { home } = useText();
  const { complaint, send } = useRequest(text.failures);
  const [isInvited, setIsInvited] = useState<boolean | null>(null);

  async function check(): Promise<void> {
    const admission = await send(() => fetchAdmission(encodeURIComponent(invitation)));
    if (admission?.invited) invitationKey.store(invitation);
    if (admission) setIsInvited(admission.invited);
  }
  const checkAtOnce = useEffectEvent(check);
  useEffect(() => void checkAtOnce(), []);

  const outcome = isInvited ? text.welcome : text.outdated;
  return (
    <Page title={text.title}>
      {complaint || <p role="status">{isInvited === null ? text.checking : outcome}</p>}
      <div className="row">
        {complaint && <Button onClick={check}>{text.again}</Button>}
        {isInvited && (
          <>
            <Link href="/clubs" className="button primary">
              {text.startClub}
            </Link>
            <Link href="/table" className="button">
              {home.friends}
            </Link>
          </>
        )}
      </div>
    </Page>
  );
}
