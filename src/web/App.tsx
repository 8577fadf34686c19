import { lazy, type ReactNode, Suspense, useEffect } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { type GameId, parseGameId } from '../games/list.ts';
import { HomeScreen } from './home/HomeScreen.tsx';
import { RulesScreen } from './rules/RulesScreen.tsx';
import { SettingsScreen } from './settings/SettingsScreen.tsx';
import { useSettings } from './settings/store.ts';
import { SetupScreen } from './setup/SetupScreen.tsx';
import { SoloScreen } from './solo/SoloScreen.tsx';
import { useLanguage } from './text/useText.ts';
import { CrashGuard } from './ui/CrashGuard.tsx';
import { ProblemScreen } from './ui/ProblemScreen.tsx';

const ClubsScreen = lazy(() => import('./club/ClubsScreen.tsx'));
const ClubScreen = lazy(() => import('./club/ClubScreen.tsx'));
const DealScreen = lazy(() => import('./replay/DealScreen.tsx'));
const HistoryScreen = lazy(() => import('./history/HistoryScreen.tsx'));
const LearnScreen = lazy(() => import('./learn/LearnScreen.tsx'));
const NewTableScreen = lazy(() => import('./online/NewTableScreen.tsx'));
const OnlineScreen = lazy(() => import('./online/OnlineScreen.tsx'));
const PadScreen = lazy(() => import('./pad/PadScreen.tsx'));
const ReviewScreen = lazy(() => import('./review/ReviewScreen.tsx'));
const SameCardsScreen = lazy(() => import('./share/SameCardsScreen.tsx'));

function forGame(screen: (game: GameId) => ReactNode): (params: { game: string }) => ReactNode {
  return (params) => {
    const game = parseGameId(params.game);
    return game ? screen(game) : <ProblemScreen problem="no-page" />;
  };
}

export function App(): ReactNode {
  const [location] = useLocation();
  const language = useLanguage();
  const { fourColours } = useSettings();

  useEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.classList.toggle('four-colours', fourColours);
  }, [language, fourColours]);

  return (
    <CrashGuard key={location}>
      <Suspense>
        <Switch>
          <Route path="/" component={HomeScreen} />
          <Route path="/settings" component={SettingsScreen} />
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
          <Route path="/match/:id">{({ id }) => <SoloScreen id={id} />}</Route>
          <Route path="/learn/:game">
            {forGame((game) => (
              <LearnScreen game={game} />
            ))}
          </Route>
          <Route path="/history" component={HistoryScreen} />
          <Route path="/review/:id">{({ id }) => <ReviewScreen id={id} />}</Route>
          <Route path="/deal" component={DealScreen} />
          <Route path="/same-cards" component={SameCardsScreen} />
          <Route path="/table" component={NewTableScreen} />
          <Route path="/table/:id">{({ id }) => <OnlineScreen id={id} />}</Route>
          <Route path="/clubs" component={ClubsScreen} />
          <Route path="/club/:id/:tab?">
            {({ id, tab }) => <ClubScreen id={id} tab={tab ?? 'overview'} />}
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
