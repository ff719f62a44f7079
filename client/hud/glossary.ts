import type { Weapon, WeaponTag } from '#shared/formats/weapon';
import type { Altitude, Morale } from '#shared/skirmish/battle';

export const GLOSSARY = {
  move: 'Inches in one straight line, for a Fast action. Turning past 60° costs 2, and past 90° costs 4.',
  boost: 'Inches in any direction, for a Slow action. It clears terrain, reaches flat roofs and keeps the facing.',
  plainMove: 'Inches in one straight line, for a Fast action. Its type says how it turns.',
  flank: 'Flank Speed: inches in one straight line, for a Slow action.',
  actions: 'The Fast actions that it has in a turn. A Slow action takes two.',
  transport: 'Slots for passengers. Each load of bombs fills one.',
  launcher: 'The swarms that it holds, how many may be out at once, and how far from it they can be launched.',
  locations: 'A die picks where a hit lands. One on a wrecked location goes to the Torso, and the unit dies with that.',
  funnels: 'The swarm’s Integrity. It has a Shot for each funnel left.',
  group:
    'A platoon or squadron. Its members share their Integrity in Morale Checks, and their leader’s Command Points.',
  groupMorale: 'The Integrity of all its survivors, which each of them adds to a Morale Check.',
  groupPoints: 'Command Points made by its leader, for Orders to this group alone.',
  leader: 'Makes a Command Point each turn, for Orders to its own platoon or squadron.',
  weatherUses: 'How many more times this side may remove a hit from a Shoot action against it.',
  bankedDice: 'Hits that this side lost to the weather. Each can be swapped into one of its later attacks.',
  integrity: 'The damage that it can take. At 0 it is destroyed.',
  armour: 'The dice that it defends with, and what each needs to block a hit.',
  shield:
    'More defence dice against attacks from its arc. It can be given up to halve one attack and cancel its criticals.',
  health: 'The pilot’s body, from 7 down to −4. At −4 the unit is lost.',
  mind: 'The pilot’s nerve, from 7 down to −4. At −4 the unit is Routed.',
  points: 'What the unit costs, and what the enemy scores for destroying it.',
  commandPoints: 'Command Points. Each Commander makes one a turn, to be spent on Orders or saved.',
  commander: 'Makes a Command Point each turn. Friends that see it pass their Morale Checks.',
  shots: 'The attack dice that it rolls. In shooting, each die after the third is harder.',
  accuracy: 'What an attack die needs to hit.',
  critical: 'An unblocked hit that rolled this much also rolls on the Damage Chart.',
  damage: 'Integrity lost for each unblocked hit.',
  range: 'Outside this band the target gains an Armour die. Nothing reaches past twice the maximum.',
  dexterity: 'Added to the roll that decides who strikes first in close combat.',
  mounted: 'Built in, so it is always equipped.',
  carried: 'Only one carried weapon is in hand at a time. Switching is a Fast action.',
};

export const MORALE_MEANS: Record<Morale, string> = {
  steady: 'No penalty. A Morale Check is two dice plus Integrity, and needs 12.',
  wavering: 'It needs a 4+ to Charge, or loses the action.',
  routed: 'It needs a 4+ to act at all, or runs for its zone and leaves the battle there.',
};

export const ALTITUDE_MEANS: Record<Altitude, string> = {
  high: 'Above all cover and close combat. It counts as 48″ from everything below.',
  low: 'Ranges and cover are as measured. It flies into anything as tall as a suit, and cannot Boost.',
  landed: 'It does not Drift, and must take off before it moves.',
};

export const CLASSES: Record<Weapon['class'], [name: string, means: string] | null> = {
  'low-calibre': null,
  'medium-calibre': null,
  'high-calibre': null,
  solid: null,
  explosive: ['Explosive', 'Cannot fire inside its minimum range, or make an Aimed Shot.'],
  beam: ['Beam', 'Energy shields defend against it.'],
};

export const TAGS: Record<WeaponTag, [name: string, means: string]> = {
  blast: ['Blast', 'If it does damage, every unit near the target defends against half of that, friends too.'],
  bomb: ['Bomb', 'Dropped only in a Bombing Run, on every base that the run crosses. It fills a Transport slot.'],
  disposable: ['Disposable', 'Gone after one use.'],
  fire: [
    'Fire',
    'If it does damage, the target burns until its Armour or water puts the fire out. Nothing burns in space.',
  ],
  'limited-ammo': ['Limited Ammo', 'Spent for good if every attack die shows 1.'],
  'multi-target': ['Multi-Target', 'Its Shots may be split over up to three targets.'],
  penetration: [
    'Penetration',
    'A hit of 2 or 3 is blocked on 5+, a 4 or 5 on 6, and a 6 not at all. A shield needs a 4+ check. In close combat, only with One Strike.',
  ],
  'piercing-strike': ['Piercing Strike', 'Slow action: rush an Unobstructed enemy nearby and strike with no reply.'],
  'point-blank': ['Point Blank', 'Can be used in close combat against a foe in its arc.'],
  'reload-quick': ['Quick reload', 'Empty after each shot. Reloading is a Fast action.'],
  'reload-slow': ['Slow reload', 'Empty after each shot. Reloading takes the whole turn.'],
  'small-arms': ['Small Arms', 'Harms only infantry, and what has no Armour.'],
  sniper: ['Sniper', 'In a turn without moving, each Shot rolls two dice and keeps the higher.'],
  spray: ['Spray', 'Like Blast, but it never harms the shooter.'],
  volley: [
    'Volley',
    'Can be lobbed at a hidden enemy in its arc and range. It lands on a 4+, and the target is In Cover.',
  ],
};
