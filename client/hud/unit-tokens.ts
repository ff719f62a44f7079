import {
  Award,
  BatteryCharging,
  Check,
  ChevronsUp,
  CircleStop,
  EyeOff,
  Fan,
  Flag,
  Flame,
  Grip,
  Link,
  LogIn,
  type LucideIcon,
  Plane,
  PlaneLanding,
  RefreshCw,
  RotateCw,
  ShieldOff,
  Shovel,
  Sparkles,
  Star,
  Sword,
  Tag,
  TriangleAlert,
  Undo2,
  Users,
  Wind,
  Wrench,
} from 'lucide-react';
import { ALTITUDE_NAMES } from '#shared/skirmish/air/altitude';
import type { Altitude, Battle, Part, Unit } from '#shared/skirmish/battle';
import { PARTS } from '#shared/skirmish/damage/chart';
import { counted, turnInWords } from '#shared/skirmish/figures';
import { parentOf, swarmsOf } from '#shared/skirmish/funnels/swarms';
import { abilitiesOf, anySays, effectsOn, whoSays } from '#shared/skirmish/hooks/ask';
import { MORALE_NAMES } from '#shared/skirmish/narration';
import { isRiding, isStopped } from '#shared/skirmish/space/space-rules';
import { passengersOf } from '#shared/skirmish/transport/berths';
import { hasDone } from '#shared/skirmish/turn/budget';
import { findUnit, isFielded, isInPlay, nameOf, sheetOf } from '#shared/skirmish/units';
import { ALTITUDE_MEANS, GLOSSARY, MORALE_MEANS } from './glossary';

export interface Token {
  icon: LucideIcon;
  name: string;
  means: string;
  tone?: 'bad' | 'warning';
  /** So many units have it that a list shows only its icon. */
  common?: boolean;
}

type Tokens = (Token | false | null | undefined)[];

const ALTITUDE_ICONS: Record<Altitude, LucideIcon> = { high: ChevronsUp, low: Plane, landed: PlaneLanding };

const EFFECT_LOOKS: Record<string, Pick<Token, 'icon' | 'tone'>> = {
  burning: { icon: Flame, tone: 'bad' },
  'dug-in': { icon: Shovel },
  hovering: { icon: Fan },
};

function rank(battle: Battle, unit: Unit): Tokens {
  const { commander, group } = sheetOf(battle, unit);
  const leads = group !== null && anySays(battle, unit, 'leadsGroup', {});
  const hasActed = isFielded(unit) && unit.seat === battle.seat && unit.turn.actionsLeft === 0;
  return [
    commander && { icon: Star, name: 'Commander', means: GLOSSARY.commander, tone: 'warning', common: true },
    leads && { icon: Award, name: `Leads ${group}`, means: GLOSSARY.leader, tone: 'warning', common: true },
    hasActed && { icon: Check, name: 'Activated', means: 'It has acted this turn.', common: true },
  ];
}

function stance(battle: Battle, unit: Unit): Tokens {
  const { altitude, drift, turret } = unit;
  const held = isRiding(unit) && findUnit(battle, unit.carrier);
  return [
    altitude && { icon: ALTITUDE_ICONS[altitude], name: ALTITUDE_NAMES[altitude], means: ALTITUDE_MEANS[altitude] },
    drift !== null && {
      icon: Wind,
      name: 'Drifting',
      means: 'In its Upkeep it goes its Move along the arrow, into whatever is there.',
      common: true,
    },
    isStopped(battle, unit) && {
      icon: CircleStop,
      name: 'Stopped',
      means: 'It does not Drift, and turns for nothing.',
      common: true,
    },
    held && {
      icon: Link,
      name: `Holding on to ${nameOf(battle, held)}`,
      means: 'It goes where that goes, with no shield, until it lets go in Upkeep.',
    },
    hasDone(unit, 'avoided') && {
      icon: Undo2,
      name: 'Avoided a collision',
      means: 'It has given up a Fast action this turn.',
      tone: 'warning',
    },
    turret !== 0 && {
      icon: RotateCw,
      name: `Turret ${turnInWords(turret)}`,
      means: 'Its Sight Arc follows the turret.',
    },
  ];
}

function whereabouts(battle: Battle, unit: Unit): Tokens {
  const carrier = unit.status === 'aboard' && findUnit(battle, unit.carrier);
  return [
    unit.status === 'reserve' && { icon: EyeOff, name: 'In reserve', means: 'It is off the table, waiting to Ambush.' },
    carrier && {
      icon: LogIn,
      name: `Aboard ${nameOf(battle, carrier)}`,
      means: 'It cannot act or be shot at until it comes out.',
    },
  ];
}

const isRecharging = ({ status, ammunition }: Unit) => status === 'aboard' && Object.keys(ammunition).length > 0;

function cargo(battle: Battle, unit: Unit): Tokens {
  const passengers = passengersOf(battle, unit).map((passenger) => nameOf(battle, passenger));
  const swarms = swarmsOf(battle, unit).filter(({ status }) => status === 'aboard');
  const recharging = (parentOf(battle, unit) ? [unit] : swarms).filter(isRecharging);
  return [
    passengers.length > 0 && {
      icon: Users,
      name: counted(passengers.length, 'passenger'),
      means: `It carries ${passengers.join(', ')}.`,
    },
    swarms.length > 0 && {
      icon: Grip,
      name: `${counted(swarms.length, 'swarm')} aboard`,
      means: 'Launching is a Slow action.',
    },
    recharging.length > 0 && {
      icon: BatteryCharging,
      name: swarms.length > 0 ? `${recharging.length} recharging` : 'Recharging',
      means: 'A swarm that is out of power has it back after a full turn aboard.',
      tone: 'warning',
    },
  ];
}

function condition(battle: Battle, unit: Unit): Tokens {
  const { weapons, shield } = sheetOf(battle, unit);
  const { morale, wounds } = unit;
  const holdsBlade = weapons.some(({ id, kind }) => id === unit.inHand && kind === 'melee');
  return [
    morale !== 'steady' && {
      icon: morale === 'routed' ? Flag : TriangleAlert,
      name: MORALE_NAMES[morale],
      means: MORALE_MEANS[morale],
      tone: 'bad',
    },
    Object.values(unit.ammunition).includes('empty') && {
      icon: RefreshCw,
      name: 'Reload due',
      means: 'A weapon is empty.',
      tone: 'warning',
    },
    holdsBlade && { icon: Sword, name: 'Blade drawn', means: 'It holds a close combat weapon.', common: true },
    shield !== null &&
      unit.shield === 0 && { icon: ShieldOff, name: 'Shield broken', means: 'It has no shield dice.', tone: 'bad' },
    ...(Object.keys(PARTS) as Part[]).map((part): Token | false => {
      const [{ name, levels }, level] = [PARTS[part], wounds[part]];
      return (
        level > 0 && { icon: Wrench, name: `${name} ${level}`, means: levels.slice(0, level).join(' '), tone: 'bad' }
      );
    }),
    ...effectsOn(battle, unit).map(({ rule }) => ({
      icon: Sparkles,
      name: rule.name,
      means: rule.summary + timeLeft(unit, rule.id),
      ...EFFECT_LOOKS[rule.id],
    })),
    ...hastened(battle, unit),
    ...unit.markers.map((name) => ({ icon: Tag, name, means: 'A token of the players’ own. No rule reads it.' })),
  ];
}

function timeLeft({ effects }: Unit, id: string): string {
  const turns = effects.find((effect) => effect.id === id)?.enemyTurns;
  return turns ? ` It lasts ${counted(turns, 'more enemy turn')}.` : '';
}

/** An ability that changes the unit's speed for a time, and has no token of its own to say so. */
function hastened(battle: Battle, unit: Unit): Token[] {
  const sources = isFielded(unit) ? whoSays(battle, unit, 'speed', { pace: 'move' }) : [];
  return abilitiesOf(battle, unit)
    .filter(({ rule }) => sources.includes(rule.name) && !('effect' in rule))
    .map(({ rule }) => ({ icon: Sparkles, name: rule.name, means: rule.summary }));
}

/** setup.tokens */
export const tokensOf = (battle: Battle, unit: Unit): Token[] =>
  [
    ...rank(battle, unit),
    ...(isFielded(unit) ? stance(battle, unit) : whereabouts(battle, unit)),
    ...(isInPlay(unit) ? cargo(battle, unit) : []),
    ...condition(battle, unit),
  ].filter((token) => !!token);
