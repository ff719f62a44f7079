import { listed, withSign } from '#shared/engine/words';
import { type Chart, CHARTS, PARTS } from '#shared/skirmish/damage/chart';
import { fateOf } from '#shared/skirmish/damage/fate';
import { LOCATION_NAMES, LOCATION_TABLE } from '#shared/skirmish/damage/locations';
import { CAUSES, TO_PASS } from '#shared/skirmish/morale/checks';
import { MIND_LOST } from '#shared/skirmish/morale/states';
import { GLOSSARY, MORALE_MEANS } from '../../hud/glossary';
import type { Chapter } from '../book';
import { dieTable } from './writing';

const chartTable = (heading: string, { results, fatal }: Chart) =>
  dieTable([heading], (face) => {
    const part = results[face - 1] ?? 'fatal';
    return [part === 'fatal' ? `${fatal}: destroyed` : PARTS[part].name];
  });

function fateCells(face: number): string[] {
  const { name, dead, health, mind } = fateOf(face);
  return [name, ...[health, mind].map((change) => (dead || change === 0 ? '–' : withSign(change)))];
}

export const damage: Chapter = {
  title: 'Damage',
  entries: [
    {
      title: 'Integrity',
      aliases: ['hit points', 'HP', 'damage', 'DAM'],
      body: [GLOSSARY.integrity],
      see: ['Defence', 'Destruction Table'],
    },
    {
      title: 'Criticals and the Damage Chart',
      aliases: ['CRIT', 'wound'],
      body: [
        'Each unblocked critical rolls here, if the attack did damage and the target survived it. A part with no level left to lose is rolled again.',
        chartTable('A suit', CHARTS.suit),
        chartTable('A vehicle or craft', CHARTS.machine),
      ],
      see: Object.values(PARTS).map(({ name }) => `${name} damage`),
    },
    ...Object.values(PARTS).map(({ name, levels }) => ({
      title: `${name} damage`,
      body: levels.map((means, index) => (levels.length > 1 ? `Level ${index + 1}: ${means}` : means)),
    })),
    {
      title: 'Hit locations',
      body: [
        GLOSSARY.locations,
        dieTable(['Location'], (face) => [LOCATION_NAMES[LOCATION_TABLE[face - 1] ?? 'torso']]),
      ],
      see: ['Mobile Armour', 'Mega Unit'],
    },
    {
      title: 'Destruction Table',
      aliases: ['destroyed', 'death', 'eject'],
      body: [
        'When a unit is destroyed, a die says what becomes of its pilot.',
        dieTable(['Fate', 'Health', 'Mind'], fateCells),
      ],
      see: ['Health and Mind', 'Overkill'],
    },
  ],
};

export const morale: Chapter = {
  title: 'Morale',
  entries: [
    {
      title: 'Morale Checks',
      aliases: ['rally', 'Steady'],
      body: [
        `Roll two dice and add the unit’s Integrity. It passes on ${TO_PASS} or more, but never on a double 1. A unit that sees a friendly Commander passes without rolling, unless it is one itself.`,
        'A failure takes it one step from Steady through Wavering to Routed. A pass takes it one step back.',
        `The causes of a check are ${listed(Object.values(CAUSES))}. It must see the terrifying enemy or the lost friend. Failing the check for a kill does no harm.`,
      ],
      see: ['Wavering and Routed', 'Correction'],
    },
    {
      title: 'Wavering and Routed',
      aliases: ['flee', 'nerve'],
      body: [
        {
          columns: ['State', 'Effect', 'Mind'],
          rows: [
            ['Wavering', MORALE_MEANS.wavering, withSign(-MIND_LOST.wavering)],
            ['Routed', MORALE_MEANS.routed, withSign(-MIND_LOST.routed)],
          ],
        },
        'Each state costs its Mind once a battle, and each step of recovery gives 1 back. A unit that flees the battle scores for the enemy.',
      ],
    },
    {
      title: 'Health and Mind',
      aliases: ['pilot'],
      body: [
        `Health: ${GLOSSARY.health}`,
        `Mind: ${GLOSSARY.mind}`,
        'A die gives each at the start. In a battle, neither rises above where it began.',
      ],
      see: ['Steady pilots'],
    },
    {
      title: 'Platoons and squadrons',
      aliases: ['group'],
      body: [GLOSSARY.group, 'They make one check, and all take its result. The leader’s points serve only its group.'],
    },
  ],
};
