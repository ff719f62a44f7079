import { create } from 'zustand';
import type { CampaignTypes } from '#shared/campaign/game';
import type { CampaignEvent, CampaignView, News } from '#shared/campaign/play';
import { seatsPlaying } from '#shared/campaign/turn/victory';
import { sideName, sideOf } from '#shared/campaign/war';
import { asking, narrateMatch } from '#shared/engine/narration';
import { decidingOn } from '../session/deciding';
import { directing } from '../session/directing';
import type { Presenter, Showing } from '../session/presenter';

interface WarStage extends Showing<CampaignTypes> {
  /** The news that is being shown on the map. */
  cue: News | null;
}

const EMPTY: WarStage = { shown: null, log: [], behind: false, cue: null };

export const useWarStage = create<WarStage>(() => EMPTY);

/** The last view shown is kept, so that what is about to unmount can still draw itself. */
let latest: CampaignView;
useWarStage.subscribe(({ shown }) => (latest = shown ?? latest));

export const useWar = (): CampaignView => useWarStage(({ shown }) => shown ?? latest);

const MILLISECONDS: Partial<Record<CampaignEvent['type'], number>> = {
  move: 550,
  fortune: 1300,
  capture: 1300,
  result: 1300,
};

/** Only counters move before a command's own view arrives. */
function withEvent(view: CampaignView, event: CampaignEvent): CampaignView {
  if (event.type === 'turn') return { ...view, seat: event.seat };
  if (event.type !== 'move') return view;
  return {
    ...view,
    teams: view.teams.map((team) => (team.id === event.team ? { ...team, at: event.tiles?.at(-1) ?? team.at } : team)),
  };
}

const show = (event: CampaignEvent, isActed: boolean): void =>
  useWarStage.setState(({ shown, log }) => ({
    shown: shown && withEvent(shown, event),
    log: [...log, event],
    cue: isActed && 'text' in event ? event : null,
  }));

const TO_AMEND = 'settle this by agreement';

export const campaignPresenter: Presenter<CampaignTypes> = {
  toAmend: TO_AMEND,
  stage: useWarStage,
  director: directing<CampaignEvent, CampaignView>({
    millisecondsFor: ({ type }) => MILLISECONDS[type] ?? 0,
    pass: (event) => show(event, false),
    act: (event) => show(event, true),
    arrive: (shown) => useWarStage.setState({ shown }),
    fallBehind: () => useWarStage.setState({ behind: true }),
    rest: () => useWarStage.setState({ behind: false, cue: null }),
  }),
  setStage: (shown, log) => useWarStage.setState({ ...EMPTY, shown, log }),
  clearStage: () => useWarStage.setState(EMPTY),
  narrate(view, event) {
    if ('text' in event) return { seat: event.seat, text: event.text, reasons: [] };
    if (event.type === 'roll') return { seat: event.seat, text: `${event.purpose}: ${event.outcome}.`, reasons: [] };
    if (event.type === 'petitioned' && event.petition.type === 'amend') {
      const { seat, petition } = event;
      return { seat, text: `${sideName(view, seat)} ${asking(petition, TO_AMEND)}.`, reasons: petition.details };
    }
    if (event.type === 'amended') return { seat: event.seat, text: 'The players agree:', reasons: event.details };
    return narrateMatch(event, (seat) => sideName(view, seat));
  },
  standingOf: (view, seat) => sideOf(view, seat).standing,
  goesOnWithout: (view) =>
    seatsPlaying(view).length > 2 ? 'Your Teams leave the map, and the others fight on.' : null,
};

export const { useMyPrompt, decide } = decidingOn(campaignPresenter);
