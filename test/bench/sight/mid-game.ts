import { decide, startMatch } from '#shared/engine/match';
import { ahead, bearing } from '#shared/geometry/measure';
import { skirmish } from '#shared/skirmish/game';
import { furthestMove } from '#shared/skirmish/movement/furthest';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import { fieldedBy } from '#shared/skirmish/units';
import { catalogue } from '../../../server/content';
import { accepted } from '../../support/battle';

const ROUNDS = 3;
const SWERVES = [0, 20, -20, 40, -40];

/** Each unit has a spot of its own to make for, so the two sides end up spread through each other. */
function goalOf({ terms, units }, unit) {
  const place = units.filter(({ seat }) => seat === unit.seat).indexOf(unit);
  const across = ((place * 7) % 30) / 29;
  const advance = 0.3 + (0.35 * (place % 5)) / 4;
  const { width, depth } = terms.field;
  return { x: 4 + (width - 8) * across, z: depth * (unit.seat === 0 ? advance : 1 - advance) };
}

/** A Boost while the goal is far, then a Move. It starts no fight and treads on no mine, so all sixty stay. */
function stepFor(battle, unit) {
  const goal = goalOf(battle, unit);
  const way = Math.hypot(goal.x - unit.pose.x, goal.z - unit.pose.z);
  const pace = battle.round < ROUNDS ? 'boost' : 'move';
  for (const swerve of way > 1 ? SWERVES : []) {
    const towards = ahead(unit.pose, bearing(unit.pose, goal) + swerve, way);
    const plan = furthestMove(battle, unit, pace, towards);
    if (plan?.gait === pace && plan.charges.length === 0 && !plan.danger) {
      return { type: pace, unit: unit.id, to: { x: plan.to.x, z: plan.to.z } };
    }
  }
  return { type: 'idle', unit: unit.id };
}

function nextCommand(battle, { kind, seat }) {
  if (kind === 'choice') return { type: 'choose', option: 'seat-0' };
  if (kind === 'deploy') return { type: 'auto-deploy' };
  if (kind === 'orders') return { type: 'end-orders' };
  const unit = fieldedBy(battle, seat).find(({ turn }) => turn.actionsLeft > 0);
  return stepFor(battle, unit);
}

/** The `regiment` scenario after three rounds of real commands. */
export function midGame() {
  const terms = accepted(agreeTerms(catalogue.scenarios.get('regiment'), catalogue));
  let { match } = startMatch(skirmish, terms, 'sight');
  while (match.state.round <= ROUNDS) {
    const prompt = skirmish.prompt(match.state);
    const command = nextCommand(match.state, prompt);
    ({ match } = accepted(decide(skirmish, match, { seat: prompt.seat, promptId: match.promptId, command })));
  }
  return match.state;
}
