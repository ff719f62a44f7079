import { STARTING_TEAMS } from '#shared/campaign/agree';
import { POINTS_PER_REQUISITION } from '#shared/campaign/bases/buying';
import { AID, RECRUIT_PRICE, REPAIR_PRICE } from '#shared/campaign/bases/services';
import { GAME_TYPES_ON_OFFER } from '#shared/campaign/battles/forces';
import { SPOILS } from '#shared/campaign/orders/capturing';
import { CROSSING } from '#shared/campaign/orders/moving';
import { STARTING_TRACK } from '#shared/campaign/setup';
import { STACKING } from '#shared/campaign/stacking';
import { MOST_TEAM_PILOTS, MOST_TEAM_UNITS } from '#shared/campaign/teams';
import { tollInWords } from '#shared/campaign/tracks';
import { rowFor, STAYS_UNDER, TABLES } from '#shared/campaign/turn/fortune';
import { ACTIONS_A_TURN } from '#shared/campaign/turn/turn';
import { GROUNDS } from '#shared/formats/campaign-terms';
import { LOWEST_TRACK } from '#shared/skirmish/morale/tracks';
import { withdrawal } from '#shared/skirmish/movement/withdrawal';
import { THEATRE_NAMES } from '#shared/skirmish/setup/settings';
import { GAME_TYPES } from '#shared/skirmish/victory/game-types';
import { TRACKS } from '../../campaign/glossary';
import type { Book, Chapter, Entry } from '../book';
import { described, dieTable } from '../chapters/writing';

const war: Chapter = {
  title: 'The war',
  entries: [
    {
      title: 'Winning the war',
      aliases: ['victory', 'key Bases'],
      body: [
        'Hold every key Base as your own turn starts, so the others always have a turn to reply. A side with no Team and no Base is out, and the last side left wins too.',
      ],
    },
    {
      title: 'The campaign turn',
      aliases: ['actions', 'sequence'],
      body: [
        `After the victory check, any Exhaustion and each Team’s event, you have ${ACTIONS_A_TURN} actions to share among your Teams. One action moves a Team, attacks, captures a Base or enters one.`,
      ],
      see: ['Moving a Team', 'Attacking', 'Capturing a Base', 'Entering a Base'],
    },
    {
      title: 'Teams',
      aliases: ['stacking', 'counter'],
      body: [
        `A side starts with ${STARTING_TEAMS} Teams, unless the campaign is Historical. A Team keeps within the points limit, pilots aside, and has at most ${MOST_TEAM_UNITS} units and ${MOST_TEAM_PILOTS} pilots.`,
        `${STACKING.tile} ${STACKING.base} A single suit makes a Team one of suits.`,
      ],
    },
    ...Object.values(TRACKS).map(({ name, means }) => ({
      title: name,
      facts: `Starts at ${STARTING_TRACK}`,
      body: [means],
    })),
    {
      title: 'Exhaustion',
      body: [
        `While your War Effort is 0, each pilot rolls two dice as your turn starts, and needs less than ${STAYS_UNDER} plus their Mind. One who fails leaves the war, and their unit stays behind unmanned.`,
      ],
    },
    {
      title: 'Moving a Team',
      facts: '1 action',
      body: [
        `A Team steps to any tile that touches its own, corners included. Once it arrives next to an enemy it moves no more that turn. Crossing a full friendly tile to the one beyond takes ${CROSSING} actions.`,
      ],
      see: ['Teams'],
    },
    {
      title: 'Map tiles',
      body: [
        'A tile’s ground decides where a battle in it is fought, and what terrain is generated.',
        {
          columns: ['Ground', 'Theatre'],
          rows: Object.values(GROUNDS).map(({ name, theatre }) => [name, THEATRE_NAMES[theatre]]),
        },
      ],
    },
  ],
};

const fortunes = Object.values(TABLES).filter((table) => table !== undefined);

const events: Chapter = {
  title: 'Campaign events',
  entries: [
    {
      title: 'Events',
      aliases: ['fortune'],
      body: [
        'Each of your Teams rolls a die as your turn starts.',
        dieTable(['Event'], (face) => [TABLES[face]?.name ?? 'Nothing']),
        `A change to Integrity, Health or Mind is to every unit or pilot of the Team. No event destroys a unit, but a pilot who falls to −${-LOWEST_TRACK} is lost.`,
      ],
      see: fortunes.map(({ name }) => name),
    },
    ...fortunes.map(({ name, rows }): Entry => ({
      title: name,
      aliases: rows.map((row) => row.name),
      body: [
        dieTable(['Event', 'Effect'], (face) => {
          const fortune = rowFor(rows, face);
          return [fortune.name, [tollInWords(fortune), fortune.mark?.means].filter(Boolean).join('; ')];
        }),
      ],
    })),
  ],
};

const bases: Chapter = {
  title: 'Bases',
  entries: [
    {
      title: 'Capturing a Base',
      facts: '1 action',
      aliases: ['spoils', 'Storm the Base'],
      body: [
        'A Team that stands in an undefended Base simply takes it. A defended one is stormed from the next tile, and the Team moves in if it wins and the defenders have gone. Each side rolls for a Base’s spoils only once.',
        dieTable(['Reception', 'Spoils'], (face) => [rowFor(SPOILS, face).name, tollInWords(rowFor(SPOILS, face))]),
      ],
    },
    {
      title: 'Entering a Base',
      facts: '1 action',
      aliases: ['services', 'new Team'],
      body: [
        'A Team in a Base of its own side may use any of the services, as often as it can pay. If the Base has room, the action may instead form a new Team from purchases and transfers.',
      ],
      see: ['Repair', 'Aid', 'Recruit a pilot', 'Buy a unit', 'Transfer'],
    },
    {
      title: 'Repair',
      facts: `${REPAIR_PRICE} Requisition`,
      body: ['One unit loses all its damage, criticals included.'],
    },
    {
      title: 'Aid',
      facts: 'Free, once a turn for each Team',
      aliases: ['heal'],
      body: [`Every pilot of the Team gains ${AID} Health and ${AID} Mind, and becomes Steady.`],
    },
    {
      title: 'Recruit a pilot',
      facts: `${RECRUIT_PRICE} Requisition`,
      body: ['A pilot with no rank joins the Team.'],
    },
    {
      title: 'Buy a unit',
      facts: `1 Requisition for each ${POINTS_PER_REQUISITION} points, rounded up`,
      body: ['Any unit of your faction, with your choice of weapons. It comes with no pilot, and is no Commander.'],
    },
    {
      title: 'Transfer',
      facts: 'Free',
      body: [
        'A unit or a pilot changes to another Team in the same Base. A Team that is left with no unit or no pilot is dissolved.',
      ],
    },
  ],
};

const battles: Chapter = {
  title: 'Campaign battles',
  entries: [
    {
      title: 'Attacking',
      facts: '1 action',
      aliases: ['Give battle', 'join'],
      body: [
        'A Team attacks a tile next to its own, and every Team there that has not fought defends. Any side’s Teams in or next to the battle may join, but no Team fights twice in a turn.',
        'The battle is fought in the attacker’s tile, and the attacker picks the game type. For a Base, it is fought in the Base’s tile, and the defender picks. Units with no pilot, or unfit for the theatre, stay behind.',
      ],
      see: GAME_TYPES_ON_OFFER.map((type) => GAME_TYPES[type].name),
    },
    { ...described(withdrawal), facts: 'Fast action' },
    {
      title: 'After a battle',
      aliases: ['retreat', 'aftermath', 'scars'],
      body: [
        'Destroyed units are gone for good. Damage, criticals, Health and Mind last, while shields, ammunition and swarms come back free. Pilots who live earn EXP.',
        'Each Team of a losing side retreats to a free tile further from the battle, or stays if there is none.',
      ],
      see: ['Experience', 'Destruction Table', 'Repair'],
    },
  ],
};

export default [war, events, bases, battles] satisfies Book;
