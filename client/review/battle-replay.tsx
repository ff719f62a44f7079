import type { SkirmishTypes } from '#shared/skirmish/game';
import { isBetweenActions } from '#shared/skirmish/prompts';
import type { Replay } from '#shared/skirmish/review/replay';
import { lossesIn } from '#shared/skirmish/review/report';
import { findUnit, nameOf } from '#shared/skirmish/units';
import { focus } from '../battle/focus';
import { battlePresenter } from '../battle/presenter';
import { BattleScreen } from '../hud/battle-screen';
import { ReplayScreen, type ReplayProps, type Reviewer } from './replay-screen';
import { ReportDialog } from './report-dialog';

const killsIn = (replay: Replay) =>
  lossesIn(replay).flatMap(({ step, unit }) => {
    const battle = replay.moments[step]?.view;
    return battle ? { step, seat: findUnit(battle, unit)?.seat, title: nameOf(battle, { id: unit }) } : [];
  });

const REVIEWER: Reviewer<SkirmishTypes> = {
  presenter: {
    ...battlePresenter,
    setStage(view, log) {
      // What was recalled from the log may not have happened yet.
      focus({ recalled: null });
      battlePresenter.setStage(view, log);
    },
  },
  Screen: BattleScreen,
  highlightsIn: (replay) => ({ name: 'kill', marks: killsIn(replay) }),
  fileStarts: { when: 'between two actions', at: ({ prompt }) => isBetweenActions(prompt) },
  report: { name: 'Battle report', Dialog: ReportDialog },
};

export default function BattleReplay({ replay, ...rest }: ReplayProps) {
  return <ReplayScreen reviewer={REVIEWER} replay={replay as Replay} {...rest} />;
}
