import { bestBy } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import type { Unit } from '#shared/skirmish/battle';
import { offersTo } from '#shared/skirmish/hooks/offers';
import { inMeleeRange } from '#shared/skirmish/melee/range';
import { planAimedShot } from '#shared/skirmish/shooting/aimed-shot';
import { reload, switchWeapon } from '#shared/skirmish/shooting/handling';
import { fire } from '#shared/skirmish/shooting/shoot';
import { inArc } from '#shared/skirmish/sight/arc';
import { planAction } from '#shared/skirmish/turn/actions';
import { sheetOf } from '#shared/skirmish/units';
import { hasTag, readyWeapons } from '#shared/skirmish/weapons';
import { worthOfConsequences } from './consequences';
import type { Deed, Mind } from './deed';
import { bestBlow, worthOfFight } from './duel';
import { rehearse } from './imagine';
import { directWorth } from './worth';

const targetsOf = ({ judge, enemies }: Mind, unit: Unit) =>
  enemies.flatMap((enemy) => (inArc(unit.pose, enemy.pose) && judge.sees(unit, enemy)) || []);

/** The best shot with each gun that is ready. */
export function shots(mind: Mind, unit: Unit): Deed[] {
  const { judge } = mind;
  const targets = targetsOf(mind, unit);
  return readyWeapons(judge.battle, unit).flatMap((weapon): Deed[] => {
    if (weapon.kind === 'melee') return [];
    const weighed = targets
      .flatMap((seen) => judge.shot(unit, weapon, seen) ?? [])
      .map(({ plan, worth }) => ({ plan, gain: worth + judge.splash(unit, plan) }));
    const best = bestBy(weighed, ({ gain }) => gain);
    if (!best) return [];
    const { plan, gain } = best;
    const after = rehearse(judge.battle, unit, (play, double) => fire(play, double, [plan]));
    const command: Deed['command'] = {
      type: 'shoot',
      unit: unit.id,
      weapon: weapon.id,
      targets: [{ unit: plan.target }],
    };
    return [{ command, speed: 'fast', gain, after }];
  });
}

/** Every reload and every switch of weapon. Their worth lies in how they leave the unit. */
export function handling({ judge: { battle } }: Mind, unit: Unit): Deed[] {
  return sheetOf(battle, unit).weapons.flatMap(({ id: weapon }) => {
    const reloading = { type: 'reload', unit: unit.id, weapon } as const;
    const switching = { type: 'switch-weapon', unit: unit.id, weapon } as const;
    const ways = [
      { command: reloading, plan: (by: Unit) => reload(battle, by, reloading) },
      { command: switching, plan: (by: Unit) => switchWeapon(battle, by, switching) },
    ];
    return ways.flatMap(({ command, plan }) => {
      const action = plan(unit);
      if (isRefusal(action)) return [];
      const after = rehearse(battle, unit, (play, double) => {
        const rehearsed = plan(double);
        if (!isRefusal(rehearsed)) rehearsed.take(play);
      });
      return [{ command, speed: action.speed, gain: 0, after }];
    });
  });
}

function aimedShots(mind: Mind, unit: Unit): Deed[] {
  const { battle } = mind.judge;
  const exposed = targetsOf(mind, unit).filter(({ cover }) => cover === 'unobstructed');
  return readyWeapons(battle, unit).flatMap(({ id: weapon }) =>
    exposed.flatMap(({ target }): Deed[] => {
      const command = { type: 'aimed-shot', unit: unit.id, weapon, target: target.id } as const;
      const plan = planAimedShot(battle, unit, command);
      if (isRefusal(plan)) return [];
      const after = rehearse(battle, unit, (play, double) => fire(play, double, [plan]));
      return [{ command, speed: 'slow', gain: directWorth(battle, plan), after }];
    }),
  );
}

/** An action that is weighed by its gain alone, if the referee would allow it. */
function ifLegal({ judge }: Mind, unit: Unit, command: Deed['command'], gain: () => number): Deed[] {
  const action = planAction(judge.battle, command);
  return isRefusal(action) ? [] : [{ command, speed: action.speed, gain: gain(), after: unit }];
}

function blows(mind: Mind, unit: Unit): Deed[] {
  const { judge, enemies } = mind;
  const lances = readyWeapons(judge.battle, unit).filter((weapon) => hasTag(weapon, 'piercing-strike'));
  return enemies.flatMap((foe) => {
    const against = { unit: unit.id, target: foe.id };
    if (inMeleeRange(judge.battle, unit, foe)) {
      return ifLegal(mind, unit, { type: 'fight', ...against }, () => worthOfFight(judge.battle, unit, foe, null));
    }
    return lances.flatMap((lance) => {
      const gain = () => bestBlow(judge.battle, unit, foe, { charge: 'front', piercing: true }, lance).worth;
      return ifLegal(mind, unit, { type: 'piercing-strike', weapon: lance.id, ...against }, gain);
    });
  });
}

function rulesToUse(mind: Mind, unit: Unit): Deed[] {
  const { judge, enemies } = mind;
  return offersTo(judge.battle, unit).flatMap(({ id: rule, action }) =>
    (action.reach === undefined ? [unit] : enemies).flatMap((target) =>
      ifLegal(mind, unit, { type: 'use', unit: unit.id, rule, ...(target !== unit && { target: target.id }) }, () =>
        worthOfConsequences(judge, action.consequences(unit, target)),
      ),
    ),
  );
}

/** The rarer actions. They are dear to weigh, so they are thought of only for the unit as it really stands. */
export const feats = (mind: Mind, unit: Unit): Deed[] => [
  ...aimedShots(mind, unit),
  ...blows(mind, unit),
  ...rulesToUse(mind, unit),
];
