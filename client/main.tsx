import { lazy, StrictMode, Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import { Route, Switch } from 'wouter';
import { CARD_GAME_IDS } from '#shared/protocol/games';
import { reloadIfUpgraded } from './net/upgrade';
import { Crashed } from './pages/crashed';
import { Home } from './pages/home';
import { PrivateLink } from './pages/private-link';
import { Boundary } from './ui/boundary';
import { DeadEndPage } from './ui/dead-end';
import { Page } from './ui/page';
import { Loading } from './ui/states';
import './ui/theme.css';
import './ui/controls.css';
import './pages/pages.css';
import './pages/battlefield-plan.css';

// These are fetched only when they are opened, which keeps the home page small.
const NewTable = lazy(() => import('./pages/new-table/new-table'));
const NewCardTable = lazy(() => import('./pages/cards/new-card-table'));
const NewCampaign = lazy(() => import('./pages/campaign/new-campaign'));
const MyTables = lazy(() => import('./pages/my-tables'));
const Table = lazy(() => import('./pages/table'));
const Scenario = lazy(() => import('./pages/scenario'));
const ReplayPage = lazy(() => import('./pages/replay'));
const MatchFile = lazy(() => import('./pages/match-file'));
const Shelf = lazy(() => import('./hangar/shelf/shelf'));
const Shared = lazy(() => import('./hangar/shared-page'));
const ArmyBuilder = lazy(() => import('./hangar/builder/army-builder'));
const UnitsPage = lazy(() => import('./hangar/designer/units-page'));
const DeckPage = lazy(() => import('./hangar/cards/deck-page'));
const ListPage = lazy(() => import('./hangar/cards/list-page'));
const CampaignMapPage = lazy(() => import('./hangar/campaign-maps/map-page'));
const NewScenario = lazy(() => import('./hangar/new-scenario'));
const EditorPage = lazy(() => import('./editor/editor-page'));
const RulesPage = lazy(() => import('./reference/rules-page'));
const PrintPage = lazy(() => import('./hangar/print/print-page'));

addEventListener('vite:preloadError', reloadIfUpgraded);

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <Boundary fallback={<Crashed />}>
      <Suspense
        fallback={
          <Page>
            <Loading what="the page" />
          </Page>
        }
      >
        <Switch>
          <Route path="/" component={Home} />
          <Route path="/new" component={NewTable} />
          {CARD_GAME_IDS.map((game) => (
            <Route key={game} path={`/new/${game}`}>
              <NewCardTable key={game} game={game} />
            </Route>
          ))}
          <Route path="/new/campaign" component={NewCampaign} />
          <Route path="/tables" component={MyTables} />
          <Route path="/rules" component={RulesPage} />
          <Route path="/key" component={PrivateLink} />
          <Route path="/tables/:id">{({ id }) => <Table key={id} id={id} />}</Route>
          <Route path="/scenarios/:name">{({ name }) => <Scenario key={name} name={name} />}</Route>
          <Route path="/replays" component={MatchFile} />
          <Route path="/replays/:id">{({ id }) => <ReplayPage key={id} id={id} />}</Route>
          <Route path="/editor" component={NewScenario} />
          <Route path="/hangar">
            <Shelf game="skirmish" />
          </Route>
          {CARD_GAME_IDS.map((game) => (
            <Route key={game} path={`/hangar/${game}`}>
              <Shelf game={game} />
            </Route>
          ))}
          <Route path="/hangar/shared" component={Shared} />
          <Route path="/hangar/armies/:id">{({ id }) => <ArmyBuilder key={id} id={id} />}</Route>
          <Route path="/hangar/units/:id">{({ id }) => <UnitsPage key={id} id={id} />}</Route>
          <Route path="/hangar/scenarios/:id">{({ id }) => <EditorPage key={id} id={id} />}</Route>
          <Route path="/hangar/decks/:id">{({ id }) => <DeckPage key={id} id={id} />}</Route>
          <Route path="/hangar/cards/:id">{({ id }) => <ListPage key={id} id={id} />}</Route>
          <Route path="/hangar/campaign-maps/:id">{({ id }) => <CampaignMapPage key={id} id={id} />}</Route>
          <Route path="/hangar/print/:id">{({ id }) => <PrintPage key={id} id={id} />}</Route>
          <Route>
            <DeadEndPage what="page" message="There is no page at this address." wayOn="/" />
          </Route>
        </Switch>
      </Suspense>
    </Boundary>
  </StrictMode>,
);
