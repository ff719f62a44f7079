import { DECK_SIZE } from '#shared/cards/deck';
import { MOST_COPIES, MOST_SPECIAL_G, SIDEBOARD_SIZE } from '#shared/gundam-war/deck';
import { PHASE_NAMES, STAT_NAMES, TYPE_NAMES, ZONE_NAMES } from '#shared/gundam-war/names';
import { MOST_MULLIGANS, OPENING_HAND } from '#shared/gundam-war/setup';
import { SPECIALS, TALLY_RULES } from '#shared/gundam-war/specials/all';
import { HAND_LIMIT } from '#shared/gundam-war/turn/ending';
import { PRIMERS } from '../../pages/cards/primers';
import type { Book, Chapter } from '../book';
import { anyTable } from '../chapters/any-table';
import { cardTable } from '../chapters/card-table';
import { alphabetical, described } from '../chapters/writing';

const game: Chapter = {
  title: 'The game',
  entries: [
    {
      title: 'How to win',
      aliases: ['victory', 'lose'],
      body: [PRIMERS['gundam-war'].play, PRIMERS['gundam-war'].win],
      see: ['Costs', 'Squads'],
    },
    {
      title: 'Decks and the opening hand',
      aliases: ['mulligan', 'set-up', 'redraw', 'sideboard', 'deck size'],
      body: [
        `A deck has ${DECK_SIZE} cards, with at most ${MOST_COPIES} of a name and ${MOST_SPECIAL_G} special G. Basic G have no limit. A sideboard of up to ${SIDEBOARD_SIZE} takes no part in a game.`,
        `You draw ${OPENING_HAND}. A hand with no G may be shown and redrawn whole, once. Any hand may be redrawn one card smaller, up to ${MOST_MULLIGANS} times.`,
      ],
    },
    {
      title: 'The turn',
      aliases: [...Object.values(PHASE_NAMES).slice(1), 'hand limit'],
      body: [
        {
          columns: ['When', 'What happens'],
          rows: [
            [PHASE_NAMES.reroll, 'Your cards turn upright'],
            [PHASE_NAMES.draw, 'You draw a card, except in the game’s first turn'],
            [PHASE_NAMES.disposition, 'You may play one each of G, Unit, Character and Operation'],
            [PHASE_NAMES.attack, 'You may send a squad to Space and a squad to Earth'],
            [PHASE_NAMES.defence, 'Your opponent may do the same'],
            [PHASE_NAMES.damage, 'The squads strike'],
            [PHASE_NAMES.return, 'They come home rolled'],
            [PHASE_NAMES.end, `Damage is cleared, and you discard down to ${HAND_LIMIT}`],
          ],
        },
      ],
      see: ['Cuts and Free Timings'],
    },
    {
      title: 'Costs',
      aliases: ['Nation Power', 'Total', 'Designated', 'Resource', 'pay'],
      body: [
        {
          columns: ['Part', 'What it asks'],
          rows: [
            ['Total', 'That much Nation Power in all'],
            ['Designated', 'That much in the card’s colour. Purple takes any one colour'],
            ['Resource', 'That many cards, unseen, from your Nation to your Lost Card Pile'],
          ],
        },
        'Nation Power is a level to reach, and is never spent. You may pay the last card of your Nation, and lose by it.',
      ],
    },
    {
      title: 'Rolled and rerolled',
      aliases: ['sideways', 'tap', 'upright'],
      body: [
        'A rolled card lies sideways, and a rerolled one upright. A rolled Unit cannot sortie and adds nothing to a squad’s strength, but still takes damage.',
      ],
    },
    {
      title: 'Zones',
      aliases: [...Object.values(ZONE_NAMES), 'Field', 'recover', 'abolish'],
      body: [
        {
          columns: ['Zone', 'What is there'],
          rows: [
            [ZONE_NAMES.nation, 'Your deck'],
            [ZONE_NAMES.lost, 'Cards lost to costs and damage. To recover is to move them back'],
            [ZONE_NAMES.junkyard, 'Abolished cards and used Commands, face up'],
            [ZONE_NAMES.hangar, 'Cards that you may play as if from your hand'],
            [ZONE_NAMES.disposition, 'Your cards on the Field that are not in a battle'],
            [`${ZONE_NAMES.space}, ${ZONE_NAMES.earth}`, 'The two Battle Areas'],
          ],
        },
      ],
    },
  ],
};

const cards: Chapter = {
  title: 'Cards',
  entries: [
    {
      title: TYPE_NAMES.g,
      aliases: ['Generation', 'basic G', 'special G'],
      body: ['It gives 1 Nation Power of its colour, even while it is rolled.'],
      see: ['Costs'],
    },
    {
      title: TYPE_NAMES.unit,
      aliases: STAT_NAMES,
      body: [
        `Its figures are ${STAT_NAMES.join(' / ')}. It enters rolled, so it neither attacks this turn nor defends in the next.`,
      ],
      see: ['Squads'],
    },
    {
      title: TYPE_NAMES.character,
      aliases: ['Set Group', 'pilot'],
      body: [
        'It is set on one of your Units, and adds its figures. The two make a Set Group. The whole Field holds only one Character of each name.',
      ],
    },
    { title: TYPE_NAMES.operation, body: ['It stays on the Field, alone or set on another card.'] },
    {
      title: TYPE_NAMES.command,
      body: ['It happens once, at the time that it names, and goes to the Junkyard. You may play any number a turn.'],
      see: ['Cuts and Free Timings'],
    },
    {
      title: 'Card text',
      aliases: ['Auto A', 'Auto B', 'Auto C', 'Auto D', 'ability', 'negate'],
      body: [
        'A text with a timing and a cost is played, once a turn unless it says “every”. In its cost, a number is a Resource, R rolls the card, and [a·b] needs a Designated and b Total Nation Power.',
        'An Auto A always applies. An Auto B or D happens at once, and an Auto C can be cut into. Text in 【heavy brackets】 cannot be negated.',
      ],
    },
  ],
};

const fighting: Chapter = {
  title: 'Battles and cuts',
  entries: [
    {
      title: 'Squads',
      aliases: ['battle', 'attack', 'defend', 'block', 'sortie', 'strength', 'head', 'engaged', 'aptitude'],
      body: [
        'A squad is any number of your rerolled Units that have aptitude for its area, in the order that you give. Its strength is the Melee of its head plus the Shooting of the rest. Two squads in one area are engaged.',
      ],
      see: ['Battle Damage'],
    },
    {
      title: 'Battle Damage',
      aliases: ['destroyed', 'abolished'],
      body: [
        'Engaged squads strike each other at once. The head soaks up damage equal to its Defence, then the next Unit does, and any left over is lost. A Unit that has taken its whole Defence is destroyed, and is then abolished unless something saves it.',
        'An attacking squad that is not engaged hits the enemy Nation, and each point sends a card to the Lost Card Pile. A defending squad never does.',
      ],
      see: [SPECIALS.raid.name, SPECIALS['swift-strike'].name],
    },
    {
      title: 'Cuts and Free Timings',
      aliases: ['cut-in', 'chain', 'respond', 'stack'],
      body: [
        'Commands and texts are played in the Free Timings, before and after what a phase or step does. The other player may cut in on any card, but only with a Command, a text or a Quick card.',
        'When both pass, the whole cut resolves, newest first. What it triggers or destroys makes the next cut. Nobody can cut in at the end of the turn.',
      ],
      see: ['Priority and stops', SPECIALS.quick.name],
    },
  ],
};

const specials: Chapter = {
  title: 'Special effects',
  entries: alphabetical([...Object.values(SPECIALS), ...Object.values(TALLY_RULES)].map(described)),
};

export default [game, cards, fighting, specials, cardTable, anyTable] satisfies Book;
