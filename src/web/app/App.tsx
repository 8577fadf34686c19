import { lazy, type ReactNode, Suspense, useEffect } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { type GameId, parseGameId } from '../../games/list.ts';
import { hasServer } from '../platform/addresses.ts';
import { askForLastingStorage } from '../platform/lasting.ts';
import { useSettings } from '../platform/settings.ts';
import { Shuffling } from '../table/Shuffling.tsx';
import { CrashGuard, ProblemScreen } from '../ui/problems.tsx';
import { useLanguage } from '../ui/text/useText.ts';
import { HomeScreen } from './HomeScreen.tsx';

const ClubsScreen = lazy(() => import('../features/club/ClubsScreen.tsx'));
const ClubPage = lazy(() => import('./club/ClubPage.tsx'));
const DealScreen = lazy(() => import('../features/replay/DealScreen.tsx'));
const HistoryScreen = lazy(() => import('../features/history/HistoryScreen.tsx'));
const IdeasScreen = lazy(() => import('../features/practice/IdeasScreen.tsx'));
const InstallScreen = lazy(() => import('../features/reach/InstallScreen.tsx'));
const InvitedScreen = lazy(() => import('../features/reach/InvitedScreen.tsx'));
const LearnScreen = lazy(() => import('../features/learn/LearnScreen.tsx'));
const MoveScreen = lazy(() => import('../features/move/MoveScreen.tsx'));
const NewTableScreen = lazy(() => import('../features/online/NewTableScreen.tsx'));
const NoServerScreen = lazy(() => import('../features/reach/NoServerScreen.tsx'));
const OnlineScreen = lazy(() => import('../features/online/OnlineScreen.tsx'));
const OpenLinkScreen = lazy(() => import('../features/reach/OpenLinkScreen.tsx'));
const OwnSiteScreen = lazy(() => import('../features/reach/OwnSiteScreen.tsx'));
const PadScreen = lazy(() => import('../features/pad/PadScreen.tsx'));
const PuzzlesScreen = lazy(() => import('../features/practice/PuzzlesScreen.tsx'));
const ReviewScreen = lazy(() => import('../features/review/ReviewScreen.tsx'));
const RulesScreen = lazy(() => import('./RulesScreen.tsx'));
const SameCardsScreen = lazy(() => import('../features/share/SameCardsScreen.tsx'));
const SettingsScreen = lazy(() => import('./SettingsScreen.tsx'));
const SetupScreen = lazy(() => import('./SetupScreen.tsx'));
const TodayScreen = lazy(() => import('../features/practice/TodayScreen.tsx'));
const TryScreen = lazy(() => import('../features/practice/TryScreen.tsx'));
const loadSoloMatch = (): Promise<typeof import('./SoloMatch.tsx')> => import('./SoloMatch.tsx');
const SoloMatch = lazy(loadSoloMatch);

/** The table is fetched at the first sign of life, to be there when "Play now" is pressed. */
function prepareTable(): () => void {
  const listening = new AbortController();
  function prepare(): void {
    listening.abort();
    // Offline, a failed import would stay failed until the page is reloaded.
    if (navigator.onLine) loadSoloMatch().catch(() => {});
  }
  for (const type of ['pointermove', 'pointerdown', 'keydown']) {
    window.addEventListener(type, prepare, { signal: listening.signal });
  }
  return () => listening.abort();
}

/** The screens on which something worth keeping is stored. */
const STORING = /^\/(match|pad|table)\/./;

/** Should this fail, the history asks for the match when it is next opened. */
function keepInHistory(id: string): void {
  import('../features/history/feed.ts').then(({ gatherTable }) => gatherTable(id)).catch(() => {});
}

function forGame(screen: (game: GameId) => ReactNode): (params: { game: string }) => ReactNode {
  return (params) => {
    const game = parseGameId(params.game);
    return game ? screen(game) : <ProblemScreen problem="no-page" />;
  };
}

export function App(): ReactNode {
  const [location] = useLocation();
  const language = useLanguage();
  const { fourColours, felt, back } = useSettings();

  useEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.classList.toggle('four-colours', fourColours);
    Object.assign(document.documentElement.dataset, { felt, back });
  }, [language, fourColours, felt, back]);

  useEffect(prepareTable, []);

  useEffect(() => {
    if (STORING.test(location)) askForLastingStorage();
  }, [location]);

  return (
    <CrashGuard key={location}>
      <Suspense>
        <Switch>
          <Route path="/" component={HomeScreen} />
          <Route path="/settings" component={SettingsScreen} />
          <Route path="/open" component={OpenLinkScreen} />
          <Route path="/install" component={InstallScreen} />
          <Route path="/own-site" component={OwnSiteScreen} />
          <Route path="/new/:game">
            {forGame((game) => (
              <SetupScreen game={game} />
            ))}
          </Route>
          <Route path="/rules/:game">
            {forGame((game) => (
              <RulesScreen game={game} />
            ))}
          </Route>
          <Route path="/match/:id">
            {({ id }) => (
              <Suspense fallback={<Shuffling />}>
                <SoloMatch id={id} />
              </Suspense>
            )}
          </Route>
          <Route path="/learn/:game">
            {forGame((game) => (
              <LearnScreen game={game} />
            ))}
          </Route>
          <Route path="/history" component={HistoryScreen} />
          <Route path="/today" component={TodayScreen} />
          <Route path="/puzzles" component={PuzzlesScreen} />
          <Route path="/try" component={TryScreen} />
          <Route path="/ideas/:game/:idea?">
            {forGame((game) => (
              <IdeasScreen game={game} />
            ))}
          </Route>
          <Route path="/move" component={MoveScreen} />
          <Route path="/review/:id">{({ id }) => <ReviewScreen id={id} />}</Route>
          <Route path="/deal" component={DealScreen} />
          <Route path="/same-cards" component={SameCardsScreen} />
          {!hasServer() && <Route path="/table/:id?" component={NoServerScreen} />}
          <Route path="/table" component={NewTableScreen} />
          <Route path="/table/:id">
            {({ id }) => <OnlineScreen id={id} onPlayed={keepInHistory} />}
          </Route>
          {hasServer() && (
            <Route path="/invited/:key">{({ key }) => <InvitedScreen invitation={key} />}</Route>
          )}
          <Route path="/clubs" component={ClubsScreen} />
          <Route path="/club/:id/:tab?">
            {({ id, tab }) => <ClubPage id={id} tab={tab ?? 'overview'} />}
          </Route>
          <Route path="/pad/:id?">{({ id }) => <PadScreen id={id} />}</Route>
          <Route>
            <ProblemScreen problem="no-page" />
          </Route>
        </Switch>
      </Suspense>
    </CrashGuard>
  );
}
