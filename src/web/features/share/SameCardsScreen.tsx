import { sum } from '../../../cards/sum.ts';
import { matchPath } from '../../platform/addresses.ts';
import '../../table/rules.css';
import { type ReactNode, useCallback } from 'react';
import { Link, useLocation } from 'wouter';
import { GAMES } from '../../../games/list.ts';
import type { Opened } from '../../../links/envelope.ts';
import type { Invitation } from '../../../solo/news.ts';
import { useFragment } from '../../platform/addresses.ts';
import { askSolo } from '../../platform/services.ts';
import { useSettings } from '../../platform/settings.ts';
import { HouseRuleList } from '../../table/house-rules.tsx';
import { Notice } from '../../ui/messages.tsx';
import { Page } from '../../ui/Page.tsx';
import { useCrash } from '../../ui/problems.tsx';
import { useFetched } from '../../ui/requests.tsx';
import { signed, useFigures } from '../../ui/text/figures.ts';
import { useText, useWords } from '../../ui/text/useText.ts';
import { termsFrom, useOpenMatches } from '../solo/matches.ts';
import { DamagedLink } from './link-forms.tsx';
import { Comparison } from './SameCardsEnding.tsx';
import { useShareText } from './text.ts';

interface Props {
  readonly link: string;
  readonly invitation: Invitation;
}

function Terms({ invitation }: Pick<Props, 'invitation'>): ReactNode {
  const { game, rules, level, sender, mayBeOwn } = invitation;
  const { common, home, setup } = useText();
  const words = useWords();
  const { invitation: text, comparison, friend } = useShareText();
  const total = sum(sender.points);
  return (
    <section className="panel stack tight">
      <h2>
        {words.games[game]} · {text.deals(sender.points.length)}
      </h2>
      <p>
        {text.toBeat(mayBeOwn ? common.you : sender.name || friend, signed(total))}{' '}
        {GAMES[game].lowestWins ? text.fewestWins : text.mostWins}{' '}
        {sender.again && !mayBeOwn && comparison.theirsAgain(sender.name || friend)}
      </p>
      <p className="quiet">{home.opponents(words.levels[level])}</p>
      <details>
        <summary>{setup.houseRules}</summary>
        <HouseRuleList game={game} rules={rules} />
      </details>
    </section>
  );
}

function Invited({ link, invitation }: Props): ReactNode {
  const { game, sender, begun, own, mayBeOwn, day } = invitation;
  const { calendarDay } = useFigures();
  const { invitation: text, friend } = useShareText();
  const settings = useSettings();
  const [, navigate] = useLocation();
  const crash = useCrash();
  const [openMatches] = useOpenMatches();
  const hasOtherMatch = openMatches?.some(({ id }) => id !== begun?.id);

  function start(): void {
    const names = termsFrom(settings, game).players.map(({ name }) => name);
    askSolo((solo) => solo.acceptInvitation(link, names)).then(
      (id) => navigate(matchPath(id), { replace: true }),
      crash,
    );
  }

  const name = sender.name || friend;
  const from = day ? text.fromDaily(name, calendarDay(day)) : text.from(name);
  const played = mayBeOwn ? text.mayBeOwn : text.played;
  const kind = own ? 'button' : 'button primary large';
  return (
    <Page title={text.title}>
      <p>{own ? played : from}</p>
      {own && !mayBeOwn && (
        <div className="panel">
          <Comparison own={own} sender={sender} lowestWins={GAMES[game].lowestWins} />
        </div>
      )}
      <Terms invitation={invitation} />
      {begun && (
        <Link href={matchPath(begun.id)} className={kind}>
          {begun.finished ? text.seeMatch : text.goOn}
        </Link>
      )}
      {!begun && !mayBeOwn && (
        <button type="button" className={kind} onClick={start}>
          {own ? text.playAnyway : text.start}
        </button>
      )}
      {hasOtherMatch && !own && <Notice>{text.ownMatchKept}</Notice>}
    </Page>
  );
}

/** Where a "same cards" link leads. Only the worker unpacks its cards. */
export default function SameCardsScreen(): ReactNode {
  const link = useFragment().text || '#';
  const read = useCallback(
    () => askSolo<Opened<Invitation>>((solo) => solo.readInvitation(link)),
    [link],
  );
  const opened = useFetched(read);
  if (!opened) return null;
  if ('problem' in opened) return <DamagedLink problem={opened.problem} />;
  return <Invited link={link} invitation={opened.value} />;
}
