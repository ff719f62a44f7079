import { centreOf, type Rectangle } from '#shared/geometry/measure';
import type { Battle } from '#shared/skirmish/battle';
import type { BattleView } from '#shared/skirmish/prompts';
import { fielded } from '#shared/skirmish/units';
import { areaOfQuarter, QUARTERS } from '#shared/skirmish/victory/quarters';
import { objectiveRadius } from '#shared/skirmish/victory/standing';
import { onGround } from '../ground';
import { INK, sideColour } from '../palette';
import { arc, atHeight, cornersOf, together, type Drawing } from './drawing';

export function zoneDrawing(area: Rectangle, seat: number): Drawing {
  const [corners, colour] = [cornersOf(area), sideColour(seat)];
  return {
    strokes: [{ points: corners, colour, dashed: true }],
    fills: [{ corners, colour, opacity: 0.1 }],
  };
}

/** Zones matter while units are deploying, and while any is Routed and may run for its own. */
function zones(battle: BattleView): Drawing[] {
  const { prompt, round, terms } = battle;
  return terms.forces.flatMap((force, seat) => {
    if (round === 0 && prompt?.kind === 'deploy' && prompt.seat === seat) return [];
    const refuge = fielded(battle).some((unit) => unit.seat === seat && unit.morale === 'routed');
    if (round > 0 && !refuge) return [];
    // Two zones are told apart by their ends of the table. More need names.
    const name = { at: atHeight(centreOf(force.zone)), text: force.name, colour: sideColour(seat) };
    return { ...zoneDrawing(force.zone, seat), tags: terms.forces.length > 2 ? [name] : [] };
  });
}

export function objectiveDrawing({ terms }: Pick<Battle, 'terms'>): Drawing {
  const centre = onGround(terms.field, terms.objective);
  const rim = arc(centre, objectiveRadius(terms));
  return {
    strokes: [rim, arc(centre, 0.5)].map((points) => ({ points, colour: INK.accent })),
    fills: [{ corners: rim, colour: INK.accent, opacity: 0.1 }],
    tags: [{ at: centre, text: 'Objective', colour: INK.accent }],
  };
}

export function quartersDrawing({ terms: { field } }: Battle): Drawing {
  const areas = QUARTERS.map((quarter) => ({ quarter, area: areaOfQuarter(field, quarter) }));
  const middles = [
    [
      { x: field.width / 2, z: 0 },
      { x: field.width / 2, z: field.depth },
    ],
    [
      { x: 0, z: field.depth / 2 },
      { x: field.width, z: field.depth / 2 },
    ],
  ];
  return {
    strokes: middles.map((ends) => ({ points: ends.map((end) => atHeight(end)), colour: INK.plain, dashed: true })),
    tags: areas.map(({ quarter, area }) => ({
      at: atHeight(centreOf(area)),
      text: `Quarter ${quarter}`,
      colour: INK.plain,
    })),
  };
}

/** What the game type and the moment mark on the mat. */
export function boardDrawing(battle: BattleView, orderNeedsQuarter: boolean): Drawing {
  const { gameType } = battle.terms;
  return together([
    ...zones(battle),
    gameType === 'objective' && objectiveDrawing(battle),
    (gameType === 'territory' || orderNeedsQuarter) && quartersDrawing(battle),
  ]);
}
