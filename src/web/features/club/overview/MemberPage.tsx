import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import type { Member } from '../../../../club/members.ts';
import type { MatchResult } from '../../../../club/result.ts';
import { type MemberWins, memberWins } from '../../../../club/stats/member.ts';
import type { GameId } from '../../../../games/list.ts';
import { Notice } from '../../../ui/messages.tsx';
import { useWords } from '../../../ui/text/useText.ts';
import { useClubText, useFormat } from '../text/useClubText.ts';
import { changedQuery, NO_MEMBER } from './address.ts';
import { useChampions } from './Champions.tsx';
import { BestAndWorst, MatchesPlayed, OwnStreaks, RecentForm, Rivals } from './member-sections.tsx';
import { useOverviewText } from './text.ts';
import { WinCharts } from './WinCharts.tsx';

interface Counted {
  readonly results: readonly MatchResult[];
  /** How many matches with bots are not among `results`. */
  readonly leftOut: number;
  readonly game: GameId;
}

function Wins({ results, game, player }: Counted & { readonly player: MemberWins }): ReactNode {
  const { overview } = useClubText();
  const text = useOverviewText().member;
  const format = useFormat();
  const words = useWords();
  const atTop = useChampions(results).filter(({ names }) => names.includes(player.name));
  const yearsOf = (decided: boolean): string =>
    atTop
      .filter(({ isDecided }) => isDecided === decided)
      .map(({ year }) => year)
      .reverse()
      .join(', ');
  const [titles, leads] = [yearsOf(true), yearsOf(false)];
  const place = player.isPlaceShared ? text.sharedPlace : text.place;
  return (
    <section className="match-count on-felt">
      <h2>
        {overview.wins}, {words.games[game]}
      </h2>
      <p className="big-number">{format.number(player.wins)}</p>
      <p>{text.ofMatches(text.matches(results.length), format.percent(player.percent))}</p>
      {player.wins > 0 && <p>{place(player.place)}</p>}
      {titles && <p>{text.champion(titles)}</p>}
      {leads && <p>{text.leads(leads)}</p>}
    </section>
  );
}

function MemberFigures({ name, ...counted }: Counted & { readonly name: string }): ReactNode {
  const text = useOverviewText().member;
  const words = useWords();
  const { results, game } = counted;
  const player = useMemo(() => memberWins(results, name), [results, name]);
  const names = useMemo(() => [name], [name]);
  if (!player) return <p>{text.noResults(name, words.games[game])}</p>;
  const shown = { ...counted, player };
  return (
    <div className="statistics">
      <Wins {...shown} />
      <OwnStreaks {...shown} />
      <div className="member-column">
        <RecentForm {...shown} />
        <MatchesPlayed {...shown} />
      </div>
      <div className="member-column">
        <BestAndWorst {...shown} />
        <Rivals {...shown} />
      </div>
      {player.wins > 0 && <WinCharts results={results} names={names} partial={false} />}
    </div>
  );
}

/** Begins the page anew for each member, as the club's frame stays and would not tell of it. */
function MemberName({ name }: { readonly name: string }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    const clubTitle = document.title;
    document.title = `${name} – ${clubTitle}`;
    window.scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
    return () => {
      document.title = clubTitle;
    };
  }, [name]);
  return (
    <h2 ref={heading} tabIndex={-1} className="member-name">
      {name}
    </h2>
  );
}

interface Props extends Counted {
  readonly member: Omit<Member, 'id'> | 'unknown';
  /** The choice of game and years. */
  readonly children: ReactNode;
}

export function MemberPage({ member, children, ...counted }: Props): ReactNode {
  const { bots } = useClubText();
  const text = useOverviewText().member;
  const words = useWords();
  const [path] = useLocation();
  const [query] = useSearchParams();
  const back = (
    <Link href={path + changedQuery(query, NO_MEMBER)} className="button">
      <ArrowLeft />
      {text.back}
    </Link>
  );
  if (member === 'unknown') return <Notice action={back}>{text.unknown}</Notice>;

  const borne = new Set(member.former.map(({ name }) => name));
  const former = [...borne].filter((name) => name !== member.name);
  return (
    <>
      <div className="row list-head">
        <div className="member-head">
          <MemberName name={member.name} />
          {former.length > 0 && <p className="quiet">{text.formerly(words.list(former))}</p>}
        </div>
        {back}
      </div>
      {children}
      {counted.leftOut > 0 && <p className="quiet">{bots.leftOut(counted.leftOut)}</p>}
      <MemberFigures name={member.name} {...counted} />
    </>
  );
}
