import { expect, it } from 'vitest';
import { decide, startMatch } from '#shared/engine/match';
import { gameTypeSchema } from '#shared/formats/scenario';
import { encloses } from '#shared/geometry/measure';
import { musterArmy } from '#shared/skirmish/armies/roster';
import { skirmish } from '#shared/skirmish/game';
import { footingAt } from '#shared/skirmish/movement/footing';
import { baseRadius } from '#shared/skirmish/scale';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import { catalogue } from '../../../server/content';
import { accepted } from '../../support/battle';

it.each([...catalogue.armies.keys()])('the army %s is legal', (name) => {
  expect(accepted(musterArmy(catalogue.armies.get(name), catalogue)).problems).toEqual([]);
});

const games = [...catalogue.scenarios.keys()].flatMap((name) => gameTypeSchema.options.map((type) => [name, type]));

it.each(games)('the scenario %s can be auto-deployed for a game of %s', (name, gameType) => {
  const terms = accepted(agreeTerms({ ...catalogue.scenarios.get(name), gameType }, catalogue));
  let { match } = startMatch(skirmish, terms, name);

  for (const command of [{ type: 'choose', option: 'seat-0' }, { type: 'auto-deploy' }, { type: 'auto-deploy' }]) {
    const { seat } = skirmish.prompt(match.state);
    ({ match } = accepted(decide(skirmish, match, { seat, promptId: match.promptId, command })));
  }

  expect(match.state.round).toBe(1);
  for (const unit of match.state.units) {
    expect(unit.status).toBe('fielded');
    expect(encloses(terms.forces[unit.seat].zone, unit.pose, baseRadius(terms)), `${unit.id} in its zone`).toBe(true);
    expect(footingAt(match.state, unit, unit.pose)).toMatchObject({ y: unit.pose.y, danger: null });
  }
});
