import { cachedByIdentity, sum } from '../../engine/collections';
import { present } from '../../engine/present';
import { abilities } from '../abilities/all';
import type { Battle, Unit } from '../battle';
import { conditionRules } from '../conditions/condition-rules';
import { burning } from '../damage/fire';
import { woundRules } from '../damage/wound-rules';
import { meleeRules } from '../melee/melee-rules';
import { orders } from '../orders/all';
import { shootingRules } from '../shooting/shooting-rules';
import { tagRules } from '../shooting/tag-rules';
import { spaceRules } from '../space/space-rules';
import type { Sheet } from '../terms';
import { unitTypes } from '../types/all';
import { sheetOf, sideOf } from '../units';
import type { Asked, Hook, Hooks, ListedRule, Questions, Rule, Sourced } from './rule';

interface Held<R extends Rule> {
  rule: R;
  taken: Asked['taken'];
  /** It goes when the unit comes back with another pilot. */
  fromPilot?: boolean;
}

const generalRules = [...shootingRules, ...meleeRules, ...tagRules, ...woundRules, ...spaceRules, ...conditionRules];

/** Every passing rule that an ability, an Order or a weapon can leave behind. */
export const effects = new Map(
  [...[...abilities.values(), ...orders.values()].flatMap(({ effect }) => effect ?? []), burning].map((effect) => [
    effect.id,
    effect,
  ]),
);

const abilitiesOn = cachedByIdentity(({ abilities: listed, pilot }: Sheet): Held<ListedRule>[] =>
  listed.map((taken) => ({
    rule: present(abilities.get(taken.id), taken.id),
    taken,
    fromPilot: [...pilot.traits, ...(pilot.heroics ?? [])].includes(taken.id),
  })),
);

export const abilitiesOf = (battle: Battle, unit: Unit): Held<ListedRule>[] =>
  abilitiesOn(sheetOf(battle, unit)).filter(({ fromPilot }) => !(fromPilot && unit.replacementPilot));

export const effectsOn = (battle: Battle, unit: Unit): Held<ListedRule>[] =>
  unit.effects.concat(sideOf(battle, unit.seat).effects).map(({ id }) => ({
    rule: present(effects.get(id), id),
    taken: {},
  }));

export const listedRulesOf = (battle: Battle, unit: Unit): Held<ListedRule>[] => [
  ...abilitiesOf(battle, unit),
  ...effectsOn(battle, unit),
];

type ByQuestion = Map<string, Held<Rule>[]>;

/** Each rule is listed under the questions that it answers, after any `earlier` ones. */
function byQuestion(rules: Held<Rule>[], earlier?: ByQuestion): ByQuestion {
  const sorted: ByQuestion = new Map();
  for (const held of rules) {
    for (const question in held.rule)
      sorted.set(question, (sorted.get(question) ?? earlier?.get(question) ?? []).concat(held));
  }
  return sorted;
}

const commonRulesOf = cachedByIdentity((type: Rule) =>
  byQuestion([...generalRules, type].map((rule) => ({ rule, taken: {} }))),
);

/** Few rules answer any one question, so they are sorted once. A sheet keeps only the lists that its abilities add to. */
const rulesOn = cachedByIdentity((sheet: Sheet) => {
  const common = commonRulesOf(unitTypes[sheet.type]);
  return { common, own: byQuestion(abilitiesOn(sheet), common) };
});

/** For judging a sheet before there is a battle to ask in. */
export const hasRuleFor = (sheet: Sheet, question: keyof Questions): boolean =>
  abilitiesOn(sheet).some(({ rule }) => question in rule);

/** Puts a question to every rule that bears on a unit, and stamps each answer with its source. */
export function ask<Name extends keyof Questions>(
  battle: Battle,
  self: Unit,
  question: Name,
  about: Questions[Name]['about'],
): Sourced<Questions[Name]['answer']>[] {
  const answers: Sourced<Questions[Name]['answer']>[] = [];
  const { common, own } = rulesOn(sheetOf(battle, self));
  let rules = own.get(question) ?? common.get(question);
  if (self.effects.length + sideOf(battle, self.seat).effects.length > 0)
    rules = (rules ?? []).concat(effectsOn(battle, self));
  if (!rules) return answers;

  let asked;
  for (const { rule, taken, fromPilot } of rules) {
    const hooks: Hooks = rule;
    const hook: Hook<Name> | undefined = hooks[question];
    if (!hook || (fromPilot && self.replacementPilot)) continue;
    // Hooks keep nothing, so one object serves them all. Spreading objects of so many shapes is several times slower.
    asked ??= Object.assign({}, about, { battle, self, taken });
    asked.taken = taken;
    const value = hook(asked);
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

/** The total of the answers to a question that is answered with a number. */
export const totalOf = (answers: Sourced<number>[]): number => sum(answers.map(({ value }) => value));
