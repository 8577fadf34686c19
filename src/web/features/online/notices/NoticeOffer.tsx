import './notices.css';
import { useStore } from '@nanostores/react';
import { Bell, BellOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { offlineUse } from '../../../platform/installing.ts';
import { Button } from '../../../ui/Button.tsx';
import { Toggle } from '../../../ui/fields.tsx';
import { useLanguage } from '../../../ui/text/useText.ts';
import { knownTables } from '../data/known-tables.ts';
import { findObstacle, isPermitted, type Obstacle } from './browser.ts';
import { InstallFirst } from './InstallFirst.tsx';
import {
  outcomes,
  permissionChecks,
  type SubscribingFault,
  switchOff,
  switchOn,
  wish,
} from './subscribing.ts';
import { useNoticeText } from './text.ts';

interface Props {
  /** The table. Nothing is drawn unless this browser has a seat there. */
  readonly id: string;
}

interface Standing {
  readonly isSeated: boolean;
  readonly isWanted: boolean;
  /** The person wants to hear no more of it, as things stand. */
  readonly isDismissed: boolean;
  readonly isOn: boolean;
  readonly obstacle: Obstacle | null;
  readonly failure: SubscribingFault | null;
}

function useStanding(id: string): Standing {
  useStore(permissionChecks);
  useStore(offlineUse);
  const answer = useStore(wish);
  const outcome = useStore(outcomes)[id];
  const obstacle = findObstacle();
  const isWanted = answer === 'yes' && isPermitted();
  return {
    isSeated: useStore(knownTables).some((table) => table.id === id && table.token),
    isWanted,
    isDismissed: answer === 'no' || (answer === 'hindered' && obstacle !== null),
    isOn: isWanted && outcome === 'on',
    obstacle,
    failure: isWanted && outcome !== 'on' ? (outcome ?? null) : null,
  };
}

interface NoteProps {
  readonly says: string;
  readonly isTrouble?: boolean;
  readonly children?: ReactNode;
}

function Note({ says, isTrouble, children }: NoteProps): ReactNode {
  return (
    <div className="notice notice-offer">
      {isTrouble ? <BellOff /> : <Bell />}
      <p role="status">{says}</p>
      {children && <div className="row">{children}</div>}
    </div>
  );
}

/** Why no notice will come, and what can be done about it. */
function Trouble({ id, children }: Props & { readonly children?: ReactNode }): ReactNode {
  const text = useNoticeText();
  const language = useLanguage();
  const { obstacle, failure } = useStanding(id);
  const says = obstacle ? text.obstacles[obstacle] : failure && text.failures[failure];
  if (!says) return null;
  return (
    <Note says={says} isTrouble>
      {obstacle === 'uninstalled' && <InstallFirst id={id} />}
      {failure && <Button onClick={() => switchOn(id, language)}>{text.again}</Button>}
      {children}
    </Note>
  );
}

/** Asks once for all tables, and is gone when it has been answered and notices work. */
export function NoticeOffer({ id }: Props): ReactNode {
  const text = useNoticeText();
  const language = useLanguage();
  const { isSeated, isWanted, isDismissed, isOn, obstacle, failure } = useStanding(id);
  const [isAnsweredHere, setAnsweredHere] = useState(false);
  const [isPutOff, setPutOff] = useState(false);
  if (!isSeated || isDismissed || isPutOff) return null;

  function wayOut(): ReactNode {
    if (obstacle) return <Button onClick={() => wish.store('hindered')}>{text.understood}</Button>;
    // Notices may well work at the other tables, and should stay on there.
    if (failure === 'unanswered')
      return <Button onClick={() => setPutOff(true)}>{text.understood}</Button>;
    return <Button onClick={switchOff}>{text.decline}</Button>;
  }
  if (obstacle || failure) return <Trouble id={id}>{wayOut()}</Trouble>;
  if (isWanted) return isAnsweredHere && <Note says={isOn ? text.on : text.working} />;

  function accept(): void {
    setAnsweredHere(true);
    void switchOn(id, language);
  }
  return (
    <Note says={text.offer}>
      <Button kind="primary" onClick={accept}>
        {text.accept}
      </Button>
      <Button onClick={switchOff}>{text.decline}</Button>
    </Note>
  );
}

/** For a menu: always there, as a switch or as the reason why there can be none. */
export function NoticeSwitch({ id }: Props): ReactNode {
  const text = useNoticeText();
  const language = useLanguage();
  const { isSeated, isWanted, obstacle } = useStanding(id);
  if (!isSeated) return null;
  return (
    <>
      {!obstacle && (
        <Toggle
          label={text.label}
          hint={text.hint}
          checked={isWanted}
          onChange={(on) => (on ? switchOn(id, language) : switchOff())}
        />
      )}
      <Trouble id={id} />
    </>
  );
}
