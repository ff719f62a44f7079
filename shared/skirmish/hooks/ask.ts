import { present } from '../../engine/present';
import { abilities } from '../abilities/all';
import type { Battle, Unit } from '../battle';
import { woundRules } from '../damage/wound-rules';
import { meleeRules } from '../melee/melee-rules';
import { orders } from '../orders/all';
import { shootingRules } from '../shooting/shooting-rules';
import { tagRules } from '../shooting/tag-rules';
import { sheetOf, sideOf } from '../units';
import type { Asked, Hook, Hooks, ListedRule, Questions, Rule, Sourced } from './rule';

interface Held<R extends Rule> {
  rule: R;
  taken: Asked['taken'];
}

const generalRules = [...shootingRules, ...meleeRules, ...tagRules, ...woundRules].map((rule) => ({ rule, taken: {} }));

/** Every passing rule that an ability or an Order can leave behind. */
export const effects = new Map(
  [...abilities.values(), ...orders.values()].flatMap(({ effect }) => (effect ? [[effect.id, effect] as const] : [])),
);

export const abilitiesOf = (battle: Battle, unit: Unit): Held<ListedRule>[] =>
  sheetOf(battle, unit)
    .abilities.map((taken) => ({ rule: present(abilities.get(taken.id), taken.id), taken }))
    .filter(({ rule }) => rule.kind !== 'trait' || !unit.replacementPilot);

export const effectsOn = (battle: Battle, unit: Unit): Held<ListedRule>[] =>
  [...unit.effects, ...sideOf(battle, unit.seat).effects].map(({ id }) => ({
    rule: present(effects.get(id), id),
    taken: {},
  }));

export const listedRulesOf = (battle: Battle, unit: Unit): Held<ListedRule>[] => [
  ...abilitiesOf(battle, unit),
  ...effectsOn(battle, unit),
];

/** Puts a question to every rule that bears on a unit, and stamps each answer with its source. */
export function ask<Name extends keyof Questions>(
  battle: Battle,
  self: Unit,
  question: Name,
  about: Questions[Name]['about'],
): Sourced<Questions[Name]['answer']>[] {
  const answers: Sourced<Questions[Name]['answer']>[] = [];
  for (const { rule, taken } of [...generalRules, ...listedRulesOf(battle, self)]) {
    const hooks: Hooks = rule;
    const hook: Hook<Name> | undefined = hooks[question];
    const value = hook?.({ ...about, battle, self, taken });
    if (value) answers.push({ source: rule.name, value });
  }
  return answers;
}

/** The names of the rules that say yes. */
export const whoSays = <Name extends keyof Questions>(
  battle: Battle,
  self: Unit,
  question: Name,
  about: Questions[Name]['about'],
): string[] => ask(battle, self, question, about).map(({ source }) => source);

export const anySays = <Name extends keyof Questions>(
  battle: Battle,
  self: Unit,
  question: Name,
  about: Questions[Name]['about'],
): boolean => ask(battle, self, question, about).length > 0;
