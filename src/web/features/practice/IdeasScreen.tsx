import './practice.css';
import { ChevronRight, Play } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { Link, useParams } from 'wouter';
import { coachOf } from '../../../coach/games.ts';
import { openTrick } from '../../../engine/trick.ts';
import { GAMES, type GameId } from '../../../games/list.ts';
import { webGame } from '../../games/list.ts';
import { ideaPath, LEADS_BACK, puzzlePath } from '../../platform/addresses.ts';
import { Page, Section } from '../../ui/Page.tsx';
import { ProblemScreen } from '../../ui/problems.tsx';
import { useLanguage, useWords } from '../../ui/text/useText.ts';
import { CardSituation } from '../coach/CardSituation.tsx';
import { useIdeas } from '../coach/Explanation.tsx';
import { IdeasLink } from './IdeasLink.tsx';
import { positionIn } from './position.ts';
import { usePracticeText } from './text.ts';

interface Props {
  readonly game: GameId;
}

function Example({ game, link }: Props & { readonly link: string }): ReactNode {
  const text = usePracticeText();
  const language = useLanguage();
  const position = useMemo(() => positionIn(link), [link]);
  if ('problem' in position) throw new Error('An idea has no position');
  const { request } = position.value.decision;
  const aim = webGame(game).aim?.(request, language);
  const trick = request.ask === 'play' ? openTrick(request.plays, GAMES[game].seats) : null;
  return (
    <Section title={text.puzzle.asks[request.ask]}>
      {aim && <p className="quiet">{aim}</p>}
      <CardSituation hand={request.hand} trick={trick} ranking={GAMES[game].ranking(request)} />
      <Link href={puzzlePath(link)} className="button primary" {...LEADS_BACK}>
        <Play />
        {text.ideas.play}
      </Link>
    </Section>
  );
}

function AllIdeas({ game }: Props): ReactNode {
  const text = usePracticeText().ideas;
  const ideas = useIdeas(game);
  return (
    <Page title={text.title(useWords().games[game])}>
      <p>{text.about}</p>
      <ul className="panel lines idea-list">
        {Object.entries(ideas).map(([code, { name }]) => (
          <li key={code}>
            <Link href={ideaPath(game, code)}>
              {name}
              <ChevronRight />
            </Link>
          </li>
        ))}
      </ul>
    </Page>
  );
}

function OneIdea({ game, code }: Props & { readonly code: string }): ReactNode {
  const ideas = useIdeas(game);
  const idea = Object.hasOwn(ideas, code) && ideas[code];
  const link = coachOf(game).examples[code];
  if (!idea || !link) return <ProblemScreen problem="no-page" />;
  return (
    <Page title={idea.name}>
      <p>{idea.about}</p>
      <Example game={game} link={link} />
      <IdeasLink game={game} />
    </Page>
  );
}

/** A game's ideas, or the page of one of them. */
export default function IdeasScreen({ game }: Props): ReactNode {
  const { idea } = useParams();
  if (!GAMES[game].hasCoach) return <ProblemScreen problem="no-page" />;
  return idea ? <OneIdea game={game} code={idea} /> : <AllIdeas game={game} />;
}
