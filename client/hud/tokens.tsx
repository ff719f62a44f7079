import { Check, Flag, RefreshCw, ShieldOff, Sparkles, Star, Sword, Tag, TriangleAlert, Wrench } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { range } from '#shared/engine/collections';
import type { Battle, Part, Unit } from '#shared/skirmish/battle';
import { PARTS } from '#shared/skirmish/damage/chart';
import { effectsOn } from '#shared/skirmish/hooks/ask';
import { MORALE_NAMES } from '#shared/skirmish/narration';
import { sheetOf } from '#shared/skirmish/units';
import { useWholeBattle } from '../battle/stage';
import { GLOSSARY, MORALE_MEANS } from './glossary';

export interface Token {
  icon: LucideIcon;
  name: string;
  means: string;
  tone?: 'bad' | 'warning';
}

function woundTokens({ wounds }: Unit): Token[] {
  return (Object.keys(PARTS) as Part[])
    .filter((part) => wounds[part] > 0)
    .map((part) => {
      const { name, levels } = PARTS[part];
      return {
        icon: Wrench,
        name: `${name} ${wounds[part]}`,
        means: levels.slice(0, wounds[part]).join(' '),
        tone: 'bad',
      };
    });
}

/** setup.tokens */
export function tokensOf(battle: Battle, unit: Unit): Token[] {
  const { commander, weapons, shield } = sheetOf(battle, unit);
  const { morale } = unit;
  const tokens: (Token | false)[] = [
    commander && { icon: Star, name: 'Commander', means: GLOSSARY.commander, tone: 'warning' },
    unit.seat === battle.seat &&
      unit.turn.actionsLeft === 0 && { icon: Check, name: 'Activated', means: 'It has acted this turn.' },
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
    weapons.some(({ id, kind }) => id === unit.inHand && kind === 'melee') && {
      icon: Sword,
      name: 'Blade drawn',
      means: 'It holds a close combat weapon.',
    },
    shield !== null &&
      unit.shield === 0 && { icon: ShieldOff, name: 'Shield broken', means: 'It has no shield dice.', tone: 'bad' },
    ...woundTokens(unit),
    ...effectsOn(battle, unit).map(({ rule }) => ({ icon: Sparkles, name: rule.name, means: rule.summary })),
    ...unit.markers.map((name) => ({ icon: Tag, name, means: 'A token of the players’ own. No rule reads it.' })),
  ];
  return tokens.filter((token) => token !== false);
}

export function Tokens({ unit }: { unit: Unit }) {
  return tokensOf(useWholeBattle(), unit).map(({ icon: Icon, name, tone }, index) => (
    <span key={index} className={`token ${tone ?? ''}`} title={name}>
      <Icon size={12} strokeWidth={2.5} />
      <span className="for-readers">{name}</span>
    </span>
  ));
}

export function Pips({ now, most }: { now: number; most: number }) {
  return (
    <span className="pips">
      {range(most).map((pip) => (
        <i key={pip} data-lost={pip >= now} />
      ))}
      <span className="for-readers">
        Integrity {now} of {most}
      </span>
    </span>
  );
}
