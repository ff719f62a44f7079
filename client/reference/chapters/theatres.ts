import { ALTITUDE_NAMES, altitudeManoeuvres } from '#shared/skirmish/air/altitude';
import { AMBUSH_ROLLS, SHIFT } from '#shared/skirmish/ambush/ambush';
import { APART } from '#shared/skirmish/ambush/spots';
import type { Altitude } from '#shared/skirmish/battle';
import { DEPTH } from '#shared/skirmish/conditions/atmosphere';
import { funnelManoeuvres } from '#shared/skirmish/funnels/manoeuvres';
import { SKIMMING } from '#shared/skirmish/movement/travel';
import { HALF_ARC } from '#shared/skirmish/sight/arc';
import { spaceManoeuvres } from '#shared/skirmish/space/manoeuvres';
import { COVER_REACH } from '#shared/skirmish/space/space-rules';
import { transportManoeuvres } from '#shared/skirmish/transport/manoeuvres';
import type { Manoeuvre } from '#shared/skirmish/turn/manoeuvres';
import { ALTITUDE_MEANS, GLOSSARY } from '../../hud/glossary';
import type { Chapter, Entry } from '../book';
import { described, dieTable } from './writing';

const fastAction = (manoeuvre: Manoeuvre): Entry => ({ ...described(manoeuvre), facts: 'Fast action' });

function ambushResult(face: number): string[] {
  if (face < AMBUSH_ROLLS.arrives) return ['It stays in reserve'];
  return [face < AMBUSH_ROLLS.exact ? `It arrives, and the enemy may shift it ${SHIFT}″` : 'It arrives on the spot'];
}

export const arriving: Chapter = {
  title: 'Ambush and transport',
  entries: [
    {
      title: 'Ambushing',
      aliases: ['reserve', 'Ambush roll'],
      body: [
        `A unit that can Ambush may be held in reserve at deployment. In any player’s Initial Upkeep, name a spot for each that is to try, at least ${APART}″ apart, and roll.`,
        dieTable(['Result'], ambushResult),
        'Arriving in close combat range is no Charge. Reserves do not keep you in the game if you have nothing on the table.',
      ],
      see: ['Ambush', 'Infiltrate', 'Scout', 'Dense Minovsky Particles'],
    },
    {
      title: 'Transport',
      aliases: ['passengers', 'carrier', 'embark'],
      body: [GLOSSARY.transport, 'Passengers may start aboard. A flier must be low or landed to load or unload.'],
      see: ['Mobile Suit Transport', 'Troop Carrier'],
    },
    ...transportManoeuvres.map(fastAction),
    {
      title: 'Funnels',
      aliases: ['launcher', 'Control', 'bits'],
      body: [
        'Only a Newtype can launch swarms, and it takes a Slow action. Each is then a unit of its own, which vanishes if its parent is lost.',
        `Launcher: ${GLOSSARY.launcher}`,
      ],
      see: ['Funnel swarm', 'Newtype'],
    },
    ...funnelManoeuvres.map(described),
  ],
};

export const air: Chapter = {
  title: 'In the air',
  entries: [
    {
      title: 'Flying',
      aliases: ['altitude', 'aircraft', 'Drift', 'plane'],
      body: [
        `In its Upkeep an aircraft must Drift straight for half to all of its Move, within its arc. It turns ${HALF_ARC}° at most in a Move, and never on the spot.`,
        {
          columns: ['Altitude', 'Effect'],
          rows: (Object.keys(ALTITUDE_NAMES) as Altitude[]).map((id) => [ALTITUDE_NAMES[id], ALTITUDE_MEANS[id]]),
        },
        'In a collision, each takes the other’s Integrity as damage, with no defence.',
      ],
      see: ['VTOL', 'Bombing Run'],
    },
    ...altitudeManoeuvres.map(fastAction),
    {
      title: 'Bombing Run',
      facts: 'Fast action, once a turn',
      body: [
        'The aircraft flies its full Move in a straight line, and one load of bombs attacks every base that it crosses, friends too. Range and flanks do not count.',
      ],
      see: ['Bomber', 'Bombs'],
    },
  ],
};

function skimmingResult(face: number): string[] {
  if (face <= SKIMMING.burnsUpTo) return ['Destroyed'];
  return [face <= SKIMMING.scorchedUpTo ? `${SKIMMING.damage} damage` : 'Unharmed'];
}

export const space: Chapter = {
  title: 'In space',
  entries: [
    {
      title: 'Fighting in space',
      body: [
        `Only what is within ${COVER_REACH}″ of a target can hide it. There is no elevation or Volley, and nothing burns.`,
      ],
      see: ['Drift in space', 'Debris Showers', 'Atmosphere Interface'],
    },
    {
      title: 'Drift in space',
      aliases: ['momentum'],
      body: [
        'In its player’s Upkeep a unit travels its whole Move the way that it last Moved or Boosted, whichever way it faces. The table’s edge stops it, and so does a fight. Ending a move in an enemy’s path takes a Morale Check.',
      ],
      see: ['Stop', 'Collisions in space'],
    },
    {
      title: 'Collisions in space',
      aliases: ['crash', 'stop short'],
      body: [
        'A Drift that meets a unit or solid terrain is a collision. Both stop, and each defends against one hit worth the other’s Integrity. A suit may spend a Fast action to stop short instead.',
      ],
    },
    {
      title: 'Entering the atmosphere',
      aliases: ['re-entry', 'burn up'],
      body: [
        `Under an Atmosphere Interface, a band ${DEPTH}″ deep lies along one edge. A unit that enters it stops and rolls. If it survives, it is left just outside, Drifting away.`,
        dieTable(['Result'], skimmingResult),
      ],
    },
    ...spaceManoeuvres.map(fastAction),
  ],
};
