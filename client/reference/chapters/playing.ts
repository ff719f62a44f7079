import { counted } from '#shared/engine/words';
import { POINTS_PER_COMMANDER } from '#shared/skirmish/armies/roster';
import { BEST_TARGET } from '#shared/skirmish/attack/plan';
import { SMALL_TURN, SMALL_TURN_COSTS } from '#shared/skirmish/movement/allowance';
import { orders } from '#shared/skirmish/orders/all';
import type { Order } from '#shared/skirmish/orders/order';
import { HALF_ARC } from '#shared/skirmish/sight/arc';
import { ACTIONS_A_TURN, SLOW } from '#shared/skirmish/turn/budget';
import { GLOSSARY } from '../../hud/glossary';
import type { Chapter, Entry } from '../book';
import { described } from './writing';

export const theTurn: Chapter = {
  title: 'The turn',
  entries: [
    {
      title: 'Priority and deployment',
      aliases: ['set-up', 'start', 'first player', 'zone'],
      body: [
        'Each team rolls a die, and the winner picks who places and plays first. The sides then put down one unit each in turn, with its whole base in their zone and the weapon of their choice in hand.',
      ],
      see: ['Ambushing'],
    },
    {
      title: 'Turns and rounds',
      aliases: ['Upkeep', 'phases', 'sequence'],
      body: [
        'The players take turns, each acting with a whole force. Once all have had a turn, the round is over.',
        {
          columns: ['Step', 'What happens'],
          rows: [
            ['Initial Upkeep', 'Command Points, fires, Ambushes, Orders and Drift, in that order'],
            ['Actions', 'Your units act one at a time, in any order'],
            ['Final Upkeep', 'Effects for the turn end, and the referee checks for a winner'],
          ],
        },
      ],
      see: ['Actions', 'Command Points and Orders', 'Winning'],
    },
    {
      title: 'Actions',
      aliases: ['Fast action', 'Slow action', 'activation', 'Idle', 'shoot twice', 'move twice'],
      body: [
        `A unit has ${ACTIONS_A_TURN} Fast actions a turn, and a Slow action uses ${SLOW} of them. It may repeat an action, and must finish before the next unit begins. Idle gives one up.`,
        {
          columns: ['Speed', 'Actions'],
          rows: [
            ['Fast', 'Move, turn on the spot, Shoot, Switch Weapon, a quick reload'],
            ['Slow', 'Boost, Flank Speed, Aimed Shot, Piercing Strike, a slow reload'],
          ],
        },
      ],
      see: ['Moving and turning', 'Shooting', 'Charge'],
    },
    {
      title: 'Measuring',
      aliases: ['distance', 'inches', 'ruler'],
      body: [
        'Anyone may measure at any time. Ranges run level between the nearest edges of two bases, and exactly on the limit is within it. Moves and close combat range are measured from the centres.',
      ],
    },
    {
      title: 'Dice and rerolls',
      aliases: ['D6', 'pool'],
      body: [
        `Dice have six sides, and “4+” means 4 or more. No hit or block ever needs less than ${BEST_TARGET}+.`,
        'Each reason for a reroll gives one die, and a side never rerolls the same die twice. Penalties can leave a pool with no dice at all.',
      ],
      see: ['Smallest dice pool'],
    },
  ],
};

const { usual, wide } = SMALL_TURN_COSTS;

export const moving: Chapter = {
  title: 'Moving',
  entries: [
    {
      title: 'Moving and turning',
      facts: 'Fast action',
      aliases: ['Move', 'movement', 'how far', 'walk', 'rotate', 'facing'],
      body: [
        'The unit turns, then travels in one straight line for up to its Move. A sharp turn is paid for out of that Move. It may also just turn on the spot.',
        {
          columns: ['Turn', 'Suit', 'Vehicle or Mobile Armour'],
          rows: [
            [`Up to ${HALF_ARC}°`, 'Free', 'Free'],
            [`Up to ${SMALL_TURN}°`, `${usual}″`, `${wide}″`],
            ['More', `${usual * 2}″`, `${wide * 2}″`],
          ],
        },
        'Slowing ground halves the Move once, before the turn is paid for. A solid piece over half the unit’s height stops it. No base may end on another, or over the table’s edge.',
      ],
      see: ['Boost', 'Types of ground', 'Charge'],
    },
    {
      title: 'Boost',
      facts: 'Slow action',
      aliases: ['jump', 'roof', 'climb'],
      body: [
        GLOSSARY.boost,
        'A climb counts its true, slanting length, and the whole base must fit on the roof. A Boost stops on reaching an enemy’s close combat range.',
      ],
      see: ['Charge', 'Elevation'],
    },
    {
      title: 'Flank Speed',
      facts: 'Slow action',
      body: [
        'A vehicle has this in place of a Boost. It is a Move in every way, but for the longer distance on its sheet.',
      ],
    },
  ],
};

const orderEntry = (order: Order): Entry => ({
  ...described(order),
  facts: typeof order.cost === 'number' ? counted(order.cost, 'Command Point') : 'Its cost depends on the unit',
});

export const command: Chapter = {
  title: 'Orders',
  entries: [
    {
      title: 'Command Points and Orders',
      aliases: ['CP'],
      body: [
        GLOSSARY.commandPoints,
        'Give Orders in your Initial Upkeep, before any unit acts. You need a Commander on the field that is not Routed, but no range or Sight. An Order may be repeated, though not on the same unit in one turn.',
      ],
      see: ['Commander', 'Platoons and squadrons'],
    },
    {
      title: 'Commander',
      body: [
        GLOSSARY.commander,
        `An army may have one for each full ${POINTS_PER_COMMANDER} points of its other units.`,
      ],
    },
    ...[...orders.values()].map(orderEntry),
  ],
};
