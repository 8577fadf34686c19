// A club's screens, with what the score pad and the online tables add to them.
import { lazy, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import ClubScreen from '../../features/club/ClubScreen.tsx';
import { isOnDevice } from '../../features/club/data/access.ts';
import { FOLLOWING_TAB } from '../../features/club/data/under-way.ts';
import { hasServer } from '../../platform/addresses.ts';
import { UnderWay } from './UnderWay.tsx';

const FollowScreen = lazy(() => import('../../features/pad/FollowScreen.tsx'));

interface Props {
  readonly id: string;
  readonly tab: string;
}

export default function ClubPage({ id, tab }: Props): ReactNode {
  const [search] = useSearchParams();
  const pad = search.get('pad');
  if (!hasServer() || isOnDevice(id)) return <ClubScreen id={id} tab={tab} />;
  if (tab === FOLLOWING_TAB && pad) return <FollowScreen key={pad} club={id} id={pad} />;
  return <ClubScreen id={id} tab={tab} underWay={<UnderWay club={id} />} />;
}
