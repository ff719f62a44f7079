import { DECK_SIZE } from '#shared/cards/deck';
import { listed } from '#shared/engine/words';
import { LIMITED, MOST_COPIES } from '#shared/ms-war/deck';
import { KEYWORD_TERMS, PHASE_NAMES, TYPE_NAMES, ZONE_NAMES } from '#shared/ms-war/names';
import { CARDS_REVEALED, RISE_AT_EXPERIENCE } from '#shared/ms-war/rebels';
import { OPENING_HAND } from '#shared/ms-war/setup';
import { HAND_LIMIT } from '#shared/ms-war/turn/turn';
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
      aliases: ['victory', 'War Experience', 'lose'],
      body: [PRIMERS['ms-war'].play, PRIMERS['ms-war'].win],
      see: ['Battles', 'Rebel Forces'],
    },
    {
      title: 'Decks and the opening hand',
      aliases: ['mulligan', 'set-up', 'redraw', 'deck size'],
      body: [
        `A deck has ${DECK_SIZE} cards of any corps, with at most ${MOST_COPIES} of a card number. ${listed(LIMITED)} are limited to one each.`,
        `You draw ${OPENING_HAND}, and once may shuffle any of them back and draw as many again.`,
      ],
    },
    {
      title: 'The turn',
      aliases: [...Object.values(PHASE_NAMES).slice(1), 'hand limit'],
      body: [
        {
          columns: ['Phase', 'What happens'],
          rows: [
            [
              PHASE_NAMES.preliminary,
              'Your cards turn upright and your M.S. return to the Dock. Rebels attack. You draw, except in the game’s first turn, and may add Materials',
            ],
            [PHASE_NAMES.attack, 'Attack with docked M.S., one battle at a time'],
            [PHASE_NAMES.strategic, 'Play M.S., Pilots and Battlefields, and move Pilots for free'],
            [
              PHASE_NAMES.recuperation,
              `Only if you did not attack: discard down to ${HAND_LIMIT}, and you may put the Dry Dock’s top card under your Supply Base`,
            ],
          ],
        },
      ],
      see: ['Materials and costs', 'Battles'],
    },
    {
      title: 'Materials and costs',
      aliases: ['Factory', 'pay', 'expend'],
      body: [
        'A card’s cost is the number of Materials in your Factory that it turns sideways. Any Material pays for any card, and the referee turns them for you.',
        'Each Preliminary Phase offers three steps, all optional. Add the top card of your Supply Base face down. Add a card from your hand face up. If you did that, take a face-down Material into your hand.',
      ],
    },
    {
      title: 'Zones',
      aliases: Object.values(ZONE_NAMES),
      body: [
        {
          columns: ['Zone', 'What is there'],
          rows: [
            [ZONE_NAMES.supply, 'Your deck'],
            [ZONE_NAMES.factory, 'Your Materials. Only you may look at the face-down ones'],
            [ZONE_NAMES.dock, 'Your Pilots, and the M.S. that can attack or defend'],
            [ZONE_NAMES.front, 'M.S. that have fought, until your next turn'],
            [ZONE_NAMES['dry-dock'], 'Your discards, face up'],
            [ZONE_NAMES.defunct, 'Cards that a text has put out of the game. Nobody may look'],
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
      title: TYPE_NAMES.ms,
      aliases: ['mobile suit', 'unit'],
      body: [
        'It is played to the Dock in your Strategic Phase, and can defend at once. Its strength is its Clash Points, which never fall below 0.',
      ],
      see: ['Upgrade', 'Battles'],
    },
    {
      title: 'Upgrade',
      body: [
        'Cover one of your M.S. with a dearer one of the same model number, and pay the difference. It keeps its Pilot and its place.',
      ],
    },
    {
      title: TYPE_NAMES.pilot,
      body: [
        'An M.S. carries one Pilot, of any corps. The Pilot’s text works only while it flies, and it is destroyed with its M.S.',
      ],
      see: [KEYWORD_TERMS['dock-pilot'].name],
    },
    {
      title: TYPE_NAMES.event,
      body: [
        'It can be played in either player’s turn, happens once, and goes to the Dry Dock. One that needs a target cannot be played without it.',
      ],
      see: ['The Effect Chain'],
    },
    {
      title: TYPE_NAMES.battlefield,
      aliases: ['Battle Scars'],
      body: [
        'It applies to both players, and only one is in play. Playing another destroys it, and its Battle Scars then fall on its owner.',
      ],
    },
  ],
};

const fighting: Chapter = {
  title: 'Battles and the chain',
  entries: [
    {
      title: 'Battles',
      aliases: ['attack', 'defend', 'block', 'Clash Points', 'Battle Damage', 'tie'],
      body: [
        'You attack with one docked M.S., and your opponent may defend with one of theirs. After any Events and abilities, the one with fewer Clash Points is destroyed, and the winner scores 1 War Experience. A tie destroys both, and nobody scores.',
        'An attacker that meets no defender deals Battle Damage: one card for each Clash Point, from the enemy Supply Base to the Dry Dock.',
        'An M.S. that fights stays off the Dock until your next turn begins. So an attacker misses the defence that follows, while a defender blocks one attack and can still make its own.',
      ],
      see: ['Several defenders', KEYWORD_TERMS['preemptive-strike'].name],
    },
    {
      title: 'Several defenders',
      aliases: ['double block'],
      body: [
        'Where a keyword allows several, the attacker fights them in order. Each one that it beats takes its own Clash Points off the attacker for the rest of the attack. Every win scores, and no damage spills over.',
      ],
      see: [KEYWORD_TERMS['additional-defender'].name, KEYWORD_TERMS.battleship.name],
    },
    {
      title: 'The Effect Chain',
      aliases: ['respond', 'stack', 'ability'],
      body: [
        'Events and activated abilities wait on the chain while the players take turns to answer. When both pass, all of it resolves, newest first, and nothing can be added.',
        'An M.S., Pilot or Battlefield needs an empty chain, and starts none. A triggered ability happens at once. You may activate each ability once a turn.',
      ],
      see: ['Priority and stops'],
    },
    {
      title: ZONE_NAMES.rebels,
      body: [
        `The first time that you reach ${RISE_AT_EXPERIENCE} War Experience, the top ${CARDS_REVEALED} cards of your Supply Base are shown. Every M.S. among them that is not Unique turns against you.`,
        'Rebels attack you in each of your turns, before you draw, with their printed Clash Points and keywords. Nobody scores in these battles, and an M.S. that defends cannot attack that turn.',
      ],
    },
  ],
};

const keywords: Chapter = { title: 'Keywords', entries: alphabetical(Object.values(KEYWORD_TERMS).map(described)) };

export default [game, cards, fighting, keywords, cardTable, anyTable] satisfies Book;
