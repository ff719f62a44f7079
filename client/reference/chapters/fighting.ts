import { range } from '#shared/engine/collections';
import { ENERGY_BLOCKS, SOLID_BLOCKS } from '#shared/skirmish/attack/blocks';
import { COVER_NAMES } from '#shared/skirmish/attack/explain';
import { EASY_DICE, MOST_STRAIN } from '#shared/skirmish/attack/hits';
import { energyShieldAt, SHIELD_CHECK, SHIELDS } from '#shared/skirmish/attack/shields';
import { poolInWords } from '#shared/skirmish/figures';
import { FISTS } from '#shared/skirmish/melee/arms';
import { HEIGHT_GAP, RANGE } from '#shared/skirmish/melee/range';
import { HIGH_GROUND } from '#shared/skirmish/shooting/aim';
import { HALF_ARC } from '#shared/skirmish/sight/arc';
import { MOST_HIDDEN } from '#shared/skirmish/sight/sight';
import { weaponFiguresOf } from '../../hangar/preview/sheet-facts';
import { GLOSSARY } from '../../hud/glossary';
import type { Chapter } from '../book';

const upTo = (share: number) => `Up to ${(share * 100).toFixed(1)}%`;

export const sight: Chapter = {
  title: 'Sight and cover',
  entries: [
    {
      title: 'Sight',
      aliases: ['Sight Arc', 'line of sight', 'LOS', 'see', 'visible'],
      body: [
        `A unit’s Sight Arc spreads ${HALF_ARC}° to each side of its facing. It sees a target whose centre is in that arc, if any part of the target shows from its eye. Terrain and other units both hide things, and darkness limits the distance.`,
      ],
      see: ['Cover', 'Flank', 'Night'],
    },
    {
      title: 'Cover',
      aliases: [...Object.values(COVER_NAMES), 'hidden'],
      body: [
        'Cover depends on how much of the target is hidden from the shooter’s eye.',
        {
          columns: ['Cover', 'Hidden', 'Effect'],
          rows: [
            [COVER_NAMES.unobstructed, upTo(MOST_HIDDEN.unobstructed), 'One Armour die fewer'],
            [COVER_NAMES['in-cover'], upTo(MOST_HIDDEN['in-cover']), 'None'],
            [COVER_NAMES.obstructed, 'More', 'One attack die fewer'],
            [COVER_NAMES['no-sight'], 'All', 'No shot'],
          ],
        },
        'With its centre inside woods or ruins, a unit is never Unobstructed. Trees and ruined walls that either base stands among hide nothing.',
      ],
      see: ['Volley', 'Get to Cover'],
    },
    {
      title: 'Flank',
      aliases: ['behind', 'rear'],
      body: [
        'A shot from outside the target’s Sight Arc rerolls one miss, and the target cannot use its shield. A Charge from there strikes with one more die.',
      ],
    },
    {
      title: 'Elevation',
      aliases: ['high ground', 'height'],
      body: [`A shooter whose feet are at least ${HIGH_GROUND}″ above the target’s rerolls one miss.`],
    },
  ],
};

export const shooting: Chapter = {
  title: 'Shooting',
  entries: [
    {
      title: 'Shooting',
      facts: 'Fast action',
      aliases: ['attack', 'gun', 'hit', 'fire'],
      body: [
        'Pick an equipped, loaded weapon and an enemy in Sight. Roll a die for each Shot. Each that reaches the weapon’s ACC is a hit, and each that reaches its CRIT is a critical too. The target then defends.',
        `The first ${EASY_DICE} dice roll as printed. Each one after them needs 1 more than the last, for ACC and CRIT alike, up to ${MOST_STRAIN} more. A 6 always hits, but from die ${EASY_DICE + MOST_STRAIN} on there are no criticals.`,
      ],
      see: ['Range', 'Cover', 'Flank', 'Defence'],
    },
    { title: 'Range', aliases: ['out of range', 'minimum', 'maximum'], body: [GLOSSARY.range], see: ['Explosive'] },
    {
      title: 'Aimed Shot',
      facts: 'Slow action',
      body: [
        'Roll one die, needing 1 less than usual, at an Unobstructed target inside the weapon’s range band. A hit allows no defence roll and takes no Integrity, but damages the part that you pick. Only a Shield Break stops it.',
        'Explosive and Blast weapons cannot be aimed, nor a Beam at a unit with an energy shield.',
      ],
      see: ['Criticals and the Damage Chart'],
    },
    {
      title: 'Switching and reloading',
      aliases: ['Switch Weapon', 'reload', 'equipped', 'ammunition', 'carried', 'mounted'],
      body: [
        `${GLOSSARY.carried} A mounted weapon is always equipped.`,
        'An action reloads one equipped weapon. A weapon with no reload tag can fire with every action.',
      ],
      see: ['Quick reload', 'Slow reload', 'Resupply'],
    },
  ],
};

const toBlock = (roll: number) => (roll > 6 ? 'Never' : `${roll}+`);
const FORCES = [
  [1, '2–3'],
  [2, '4–5'],
  [3, '6'],
] as const;

export const defence: Chapter = {
  title: 'Defence',
  entries: [
    {
      title: 'Defence',
      aliases: ['Armour', 'block', 'save', 'defend'],
      body: [
        'Armour of 3/5+ rolls three dice, and each 5 or more blocks one hit. A shield adds its own dice. The referee spends the blocks for the least damage, and then the fewest criticals.',
        'Each hit that is left takes the weapon’s DAM from the target’s Integrity.',
      ],
      see: ['Shields', 'Blocking Penetration', 'Criticals and the Damage Chart'],
    },
    {
      title: 'Shields',
      body: [
        'A shield adds its dice against an attacker in the unit’s Sight Arc, unless the unit has Arm damage.',
        {
          columns: ['Shield', 'Dice', 'Integrity', 'Points'],
          rows: Object.values(SHIELDS).map((each) => [each.name, poolInWords(each), each.integrity, each.points]),
        },
      ],
      see: ['Shield Break', 'Blocking Penetration'],
    },
    {
      title: 'Shield Break',
      body: [
        'After the blocks, a unit whose shield took part may give it up for the rest of the battle. The damage is halved, rounding down, and the criticals are cancelled.',
      ],
    },
    {
      title: 'Energy shields',
      body: [
        'These add dice against Beam weapons only. They need no check, and never wear out.',
        {
          columns: ['Level', 'Dice'],
          rows: range(Object.keys(SHIELDS).length).map((index) => [index + 1, poolInWords(energyShieldAt(index + 1))]),
        },
      ],
      see: ['I-Field', 'Beam Shield'],
    },
    {
      title: 'Blocking Penetration',
      aliases: ['shield check'],
      body: [
        'Against Penetration, a defence die must reach both its own number and the one for the hit that it blocks.',
        {
          columns: ['The hit rolled', 'Armour or shield', 'Energy shield'],
          rows: FORCES.map(([force, faces]) => [faces, toBlock(SOLID_BLOCKS[force]), toBlock(ENERGY_BLOCKS[force])]),
        },
        `A shield takes part only after a check of ${SHIELD_CHECK}+, and passing it costs the shield 1 Integrity. The check is optional.`,
      ],
    },
  ],
};

export const closeCombat: Chapter = {
  title: 'Close combat',
  entries: [
    {
      title: 'Close combat',
      aliases: ['melee', 'fight', 'hand to hand'],
      body: [
        `Enemies fight when their centres come within ${RANGE}″ or their bases touch, unless their feet are over ${HEIGHT_GAP}″ apart in height or a wall wholly parts them. The fight costs no action.`,
        'The unit with the Advantage strikes, and the other strikes back if it survives. Blows are rolled and blocked like shots, but with no cover, range or elevation, and no die is harder than the first.',
        'Whoever dealt less damage Falls Back. On a draw, both do.',
      ],
      see: ['Charge', 'Advantage', 'Fall Back'],
    },
    {
      title: 'Charge',
      body: [
        'A Move or Boost into an enemy’s close combat range is a Charge. The unit stops there and faces its foe for free. It rolls two dice for the Advantage, and rerolls one miss when it strikes.',
        'If units meet with no Charge, either may Fall Back instead of fighting.',
      ],
      see: ['Close combat', 'Flank', 'Wavering and Routed'],
    },
    {
      title: 'Advantage',
      aliases: ['DEX', 'Dexterity', 'initiative', 'strike first'],
      body: [
        'The unit with the Advantage strikes first. Unless an ability settles it, it goes to the only one with a close combat weapon ready. Otherwise each rolls a die and adds its weapon’s DEX, and ties are rolled again.',
      ],
      see: ['Swift', 'Point Blank'],
    },
    {
      title: 'One Strike',
      body: [
        'A close combat weapon with Penetration may roll one penetrating die in place of its full attack. It keeps its rerolls, and gains no extra dice.',
      ],
      see: ['Blocking Penetration'],
    },
    {
      title: 'Fall Back',
      aliases: ['retreat'],
      body: [
        'The unit backs away until it is its current Move beyond close combat range, with no cost for ground or turning. If the way is blocked it veers aside. If it cannot move at all, its foe is pushed out of range instead.',
      ],
    },
    {
      title: FISTS.name,
      facts: weaponFiguresOf(FISTS),
      aliases: ['unarmed', 'punch'],
      body: [
        'What a suit fights with when it has no close combat weapon in hand. The blows of vehicles, craft and ordinary infantry count only towards who wins, though infantry do harm infantry.',
      ],
    },
  ],
};
