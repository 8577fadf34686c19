import { matchPath } from '../../platform/addresses.ts';
import './practice.css';
import { useStore } from '@nanostores/react';
import { type ReactNode, useCallback } from 'react';
import { Link, useLocation } from 'wouter';
import { at } from '../../../cards/at.ts';
import type { Day } from '../../../club/day.ts';
import { GAME_IDS, GAMES, type GameId } from '../../../games/list.ts';
import { outcomesOf } from '../../../history/kept.ts';
import type { PlayedMatch } from '../../../table/played-match.ts';
import { LEADS_BACK, reviewPath } from '../../platform/addresses.ts';
import { askSolo } from '../../platform/services.ts';
import { useSettings } from '../../platform/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { Page, Section } from '../../ui/Page.tsx';
import { useCrash } from '../../ui/problems.tsx';
import { useFetched } from '../../ui/requests.tsx';
import { useText, useWords } from '../../ui/text/useText.ts';
import { useSingleTap } from '../../ui/timing.ts';
import { SameCardsButton } from '../share/link-forms.tsx';
import { termsFrom } from '../solo/matches.ts';
import { BesideExpert, useDailyTitle } from './DailyEnding.tsx';
import { IdeasLink } from './IdeasLink.tsx';
import { usePracticeText } from './text.ts';
import { usePuzzles, useToday } from './today.ts';
import { puzzleTries } from './tries.ts';

const COACHED = GAME_IDS.filter((game) => GAMES[game].hasCoach);

interface DealProps {
  readonly game: GameId;
  readonly day: Day;
}

interface Progress {
  readonly first: PlayedMatch | null;
  readonly isOpen: boolean;
}

async function progressIn({ game, day }: DealProps): Promise<Progress> {
  const { first, openId } = await askSolo((solo) => solo.dailyTries(game, day));
  return { first: first && (await askSolo((solo) => solo.played(first.id))), isOpen: !!openId };
}

function DailyDeal({ game, day }: DealProps): ReactNode {
  const text = usePracticeText().daily;
  const { home, table } = useText();
  const name = useWords().games[game];
  const settings = useSettings();
  const [, navigate] = useLocation();
  const crash = useCrash();
  const progress = useFetched(useCallback(() => progressIn({ game, day }), [game, day]));
  const play = useSingleTap(() => {
    const names = termsFrom(settings, game).players.map((player) => player.name);
    askSolo((solo) => solo.playDaily(game, day, names)).then(
      (id) => navigate(matchPath(id)),
      crash,
    );
  });
  const first = progress?.first;
  const fresh = first ? text.playAgain : text.play;
  const label = progress?.isOpen ? home.continue : fresh;

  return (
    <li className="daily-deal" data-ready={progress !== null}>
      <h3>{name}</h3>
      {first && (
        <div className="stack tight">
          <BesideExpert game={game} day={day} points={at(outcomesOf(first), 0).points} />
          {first.assisted && <p className="quiet">{table.assisted}</p>}
          {first.terms.again && <p>{text.notCounted}</p>}
        </div>
      )}
      <div className="row">
        {first && <SameCardsButton match={first} />}
        {first && (
          <Link
            href={reviewPath(first.id)}
            className="button"
            aria-label={`${text.review}: ${name}`}
          >
            {text.review}
          </Link>
        )}
        <Button kind={first ? '' : 'primary'} aria-label={`${label}: ${name}`} onClick={play}>
          {label}
        </Button>
      </div>
    </li>
  );
}

function OwnPuzzles({ day }: { readonly day: Day }): ReactNode {
  const text = usePracticeText().own;
  const { home } = useText();
  const puzzles = usePuzzles(day);
  const tries = useStore(puzzleTries.records);
  if (!puzzles) return null;
  const answers = puzzles.flatMap(({ key }) => tries.get(key)?.value?.[day] ?? []);
  const left = puzzles.length - answers.length;
  const solved = answers.filter(Boolean).length;
  return (
    <Section title={text.title}>
      {puzzles.length === 0 ? (
        <>
          <p>{text.none}</p>
          <p>
            <Link href="/history" className="button">
              {home.history}
            </Link>
          </p>
        </>
      ) : (
        <>
          <p>{left > 0 ? text.waiting(left) : text.done(solved, puzzles.length)}</p>
          <p>
            <Link
              href="/puzzles"
              className={left > 0 ? 'button primary' : 'button'}
              {...LEADS_BACK}
            >
              {left > 0 ? text.start : text.again}
            </Link>
          </p>
        </>
      )}
    </Section>
  );
}

/** What is new each day: the deal of the day, and puzzles from one's own mistakes. */
export default function TodayScreen(): ReactNode {
  const text = usePracticeText().daily;
  const { home } = useText();
  const day = useToday();
  const title = useDailyTitle(day);
  return (
    <Page title={home.today}>
      <Section title={title}>
        <p className="quiet">{text.about}</p>
        <ul className="lines">
          {COACHED.map((game) => (
            <DailyDeal key={game} game={game} day={day} />
          ))}
        </ul>
      </Section>
      <OwnPuzzles day={day} />
      {COACHED.map((game) => (
        <IdeasLink key={game} game={game} />
      ))}
    </Page>
  );
}
