import { createContext, Fragment, type ReactNode, useContext, useMemo } from 'react';
import { Link, useSearchParams } from 'wouter';
import type { GameId } from '../../../../games/list.ts';
import { clubPath } from '../../../platform/addresses.ts';
import type { Club } from '../data/club.ts';
import { changedQuery, memberChange } from './address.ts';

const PageOf = createContext<(name: string) => string>(() => '');

interface Props {
  readonly club: Club;
  readonly game: GameId;
  readonly children: ReactNode;
}

/** Lets the names within lead to their pages, for the same game and years. */
export function MemberAddresses({ club, game, children }: Props): ReactNode {
  const [query] = useSearchParams();
  const { members } = club.data;
  const path = clubPath(club.access.id);
  const pageOf = useMemo(() => {
    const ids = new Map(members.map(({ name, id }) => [name, id]));
    return (name: string): string =>
      path + changedQuery(query, { game, ...memberChange(name, ids.get(name)) });
  }, [members, path, query, game]);
  return <PageOf.Provider value={pageOf}>{children}</PageOf.Provider>;
}

export function MemberLink({ name }: { readonly name: string }): ReactNode {
  const pageOf = useContext(PageOf);
  return (
    <Link href={pageOf(name)} className="member-link">
      {name}
    </Link>
  );
}

export function MemberLinks({ names }: { readonly names: readonly string[] }): ReactNode {
  return names.map((name, place) => (
    <Fragment key={name}>
      {place > 0 && ', '}
      <MemberLink name={name} />
    </Fragment>
  ));
}
