import { isShot } from '#shared/skirmish/attack/attack';
import type { Battle } from '#shared/skirmish/battle';
import type { BattleEvent } from '#shared/skirmish/events';
import { RANGE } from '#shared/skirmish/melee/range';
import { bringThemDown } from '#shared/skirmish/orders/bring-them-down';
import { commandersOf } from '#shared/skirmish/orders/command-points';
import { HALF_ARC } from '#shared/skirmish/sight/arc';
import type { UnitId } from '#shared/skirmish/terms';
import { findUnit, unitOf } from '#shared/skirmish/units';
import { PUPIL, type Words } from '../lesson';
import { type Debrief, isAttackOnPupil, ofCharge, ofDefence, ofMorale, ofShot } from './debriefs';
import * as ways from './errands';
import { isShelter } from './shelter';

/** An event of the log, and the table as it left it. */
export interface Moment {
  event: BattleEvent;
  battle: Battle;
  /** The pupil has given an Order in the turn that this is part of, or that this ends. */
  isUnderOrders: boolean;
}

export interface Lesson extends Words {
  isMetBy(moment: Moment): boolean;
  /** The dice or the enemy bring it about, so it counts whenever it happens. Any other counts only in its turn. */
  befalls?: true;
  /** How to bring it about, the most direct way first. With none open, the turn is ended. */
  ways: ways.Way[];
  givesOrder?: true;
  isImpossible?(battle: Battle): boolean;
  debrief?: Debrief;
}

const isPupils = (battle: Battle, id: UnitId) => findUnit(battle, id)?.seat === PUPIL;

const went = ({ event, battle }: Moment, gait: string) =>
  event.type === 'moved' && event.gait === gait && isPupils(battle, event.unit);

const fired = ({ event, battle }: Moment) =>
  event.type === 'attack' &&
  isShot(event.plan.situation) &&
  isPupils(battle, event.plan.attacker) &&
  findUnit(battle, event.plan.target) !== undefined;

function tookCover(moment: Moment): boolean {
  const { event, battle } = moment;
  const seen = event.type === 'moved' && went(moment, 'move') && ways.viewOnto(battle, unitOf(battle, event.unit));
  return Boolean(seen && isShelter(seen));
}

const fireAsOrdered: ways.Way = (battle, unit) => (unit.turn.orders.length > 0 ? ways.fire(battle, unit) : undefined);

export const LESSONS: Lesson[] = [
  {
    title: 'Move',
    text: 'A Move is a Fast action: one straight line, up to the suit’s Move in inches. A sharp turn costs some of them, and it ends facing the way it went.',
    isMetBy: (moment) => went(moment, 'move'),
    ways: [ways.walkOn],
  },
  {
    title: 'Turn',
    text: `A suit sees, shoots and uses its shield only in the ${HALF_ARC * 2}° arc to its front. Turning on the spot is a Fast action too, so turn one to face the enemy.`,
    isMetBy: (moment) => went(moment, 'turn'),
    ways: [ways.faceEnemy],
  },
  {
    title: 'Cover',
    text: 'A suit blocks hits with its Armour dice, and in the open it rolls one fewer. Over a third hidden from the shooter, it is In Cover and rolls them all. Over two thirds, the shooter loses a die too. Move a suit behind something.',
    isMetBy: tookCover,
    ways: [ways.takeCover, ways.makeForCover],
  },
  {
    title: 'Shoot',
    text: 'Shooting is a Fast action, at an enemy in Sight. Taking aim costs nothing: a card shows the range, the cover, both sides’ dice and the exact odds before you fire.',
    isMetBy: fired,
    ways: [ways.fire, ways.lineUpAShot, ways.closeIn],
    debrief: ofShot,
  },
  {
    title: 'Boost',
    text: 'A Boost is a Slow action, so it is all that the suit does this turn. It jumps much further than a Move, in any direction and over buildings, and keeps its facing. Land near an enemy, ready to Charge.',
    isMetBy: (moment) => went(moment, 'boost'),
    ways: [ways.boostAhead],
  },
  {
    title: 'Defend',
    text: 'Your turn ends when every suit has acted, and then the enemy attacks. Your Armour and shield dice are rolled for you. You are asked only when there is a real choice.',
    isMetBy: ({ event, battle }) => isAttackOnPupil(battle, event),
    befalls: true,
    ways: [],
    debrief: ofDefence,
  },
  {
    title: 'Orders',
    text: `Your Commander, the suit with the star, earns a Command Point (CP) each turn, to spend on Orders before any suit acts. ${bringThemDown.name} costs ${bringThemDown.cost}, and makes one suit’s hits harder to block for the turn. Give it, then fire with that suit.`,
    isMetBy: (moment) => moment.isUnderOrders && (fired(moment) || moment.event.type === 'turn'),
    givesOrder: true,
    isImpossible: (battle) => battle.round > 0 && commandersOf(battle, PUPIL).length === 0,
    ways: [fireAsOrdered],
  },
  {
    title: 'Charge',
    text: `Moving to within ${RANGE}″ of an enemy, centre to centre, is a Charge, and starts a fight at once. A suit with a blade in hand strikes before one without, and the charger rerolls a miss.`,
    isMetBy: ({ event, battle }) => event.type === 'moved' && event.charge && isPupils(battle, event.unit),
    ways: [ways.charge, ways.closeIn],
    debrief: ofCharge,
  },
  {
    title: 'Morale',
    text: 'A pilot checks morale on taking a critical hit, on dropping to 1 Integrity, on seeing a friend destroyed, and when half the force is lost. Keep attacking until someone has to.',
    isMetBy: ({ event }) => event.type === 'roll' && event.purpose.startsWith('Morale'),
    befalls: true,
    ways: [ways.fire, ways.charge, ways.lineUpAShot, ways.closeIn],
    debrief: ofMorale,
  },
];

export const WELCOME: Words = {
  title: 'Your first battle',
  text: 'You lead the three nearer mobile suits. Destroy the three Zakus to win, with real rules and real dice. In your turn each suit takes two Fast actions or one Slow action. A ring shows what to press next.',
};

const ANY_CHOICE: Words = {
  title: 'A choice',
  text: 'The referee stops when a choice is yours. Each answer says what it would do, and the one that it advises comes first.',
};

const CHOICES: Record<string, Words> = {
  'first-turn': {
    title: 'Priority',
    text: 'Each side rolled a die for Priority, and yours was higher. So you choose who takes the first turn.',
  },
  'shield-break': {
    title: 'Shield Break',
    text: 'A hit has got through. You may give up the shield for good, to halve the damage and cancel any critical hit. The answer that the referee advises comes first.',
  },
  strike: {
    title: 'Your blow',
    text: 'A blade can roll all its dice, or stake the blow on one die that is harder to block. Each answer shows its odds, and the better one comes first.',
  },
};

export const wordsForChoice = (topic: string): Words => CHOICES[topic] ?? ANY_CHOICE;
