import { range, unique } from '#shared/engine/collections';
import { counted } from '#shared/engine/words';
import { HIGHEST_RANK } from '#shared/formats/army';
import { abilities, abilitiesOfKind } from '#shared/skirmish/abilities/all';
import { MOST_CARRIED } from '#shared/skirmish/armies/checks';
import { EXP_FOR_A_RANK, expForLevel } from '#shared/skirmish/characters/advancement';
import { POINTS_PER_RARE_TRAIT } from '#shared/skirmish/characters/checks';
import { awardsFor } from '#shared/skirmish/characters/experience';
import { MOST_HEROIC, rankPoints, slotsOf } from '#shared/skirmish/characters/ranks';
import { burning } from '#shared/skirmish/damage/fire';
import type { Ability } from '#shared/skirmish/hooks/rule';
import { unitTypes } from '#shared/skirmish/types/all';
import type { UnitType } from '#shared/skirmish/types/unit-type';
import { priceInWords } from '../../hangar/designer/ability-price';
import { UNIT_TAGS } from '../../hangar/preview/sheet-facts';
import { GLOSSARY } from '../../hud/glossary';
import type { Chapter, Entry } from '../book';
import { alphabetical, described, factLine } from './writing';

const typeEntry = (type: UnitType): Entry => ({
  ...described(type),
  facts: factLine(`${type.build.height}″ tall`, type.points !== undefined && `${type.points} points more`),
  see: type.innate.flatMap((id) => abilities.get(id)?.name ?? []).filter((name) => name !== type.name),
});

export const types: Chapter = {
  title: 'Units and armies',
  entries: [
    {
      title: 'Building an army',
      aliases: ['points', 'cost', 'list'],
      body: [
        `Points: ${GLOSSARY.points}`,
        `A unit pays for its profile, weapons, abilities and pilot. It carries at most ${MOST_CARRIED} guns, not counting mounted or Disposable ones.`,
        { columns: ['Unit tag', 'Meaning'], rows: Object.values(UNIT_TAGS) },
      ],
      see: ['Commander', 'Characters and ranks', 'Fragile discount'],
    },
    ...Object.values(unitTypes)
      .filter((type) => type !== unitTypes.terrain)
      .map(typeEntry),
  ],
};

function abilityEntry(rule: Ability): Entry {
  const { kind, heroicLevels = 1, levels, rare, spaceOnly } = rule;
  return {
    ...described(rule),
    facts: factLine(
      kind.startsWith('heroic') && counted(heroicLevels, 'heroic level'),
      kind !== 'trait' && kind !== 'mod' && priceInWords(rule),
      levels !== undefined && `up to ${levels} levels`,
      rare && 'Rare',
      spaceOnly && 'only in space',
    ),
  };
}

const chapterOf = (title: string, kind: Ability['kind']): Chapter => ({
  title,
  entries: alphabetical(
    [...abilitiesOfKind(kind).values()].map((rule) =>
      // As a modification, an ability takes a slot and costs no points.
      rule.kind === kind ? abilityEntry(rule) : abilityEntry({ ...rule, kind, levels: undefined }),
    ),
  ),
});

export const abilityChapters: Chapter[] = [
  chapterOf('Abilities', 'ability'),
  chapterOf('Traits', 'trait'),
  chapterOf('Modifications', 'mod'),
  chapterOf('Heroic traits', 'heroic'),
  chapterOf('Heroic modifications', 'heroic-mod'),
];

/** One that has its ability's name is explained there. */
const passing = [...abilities.values()].flatMap(({ name, effect }) => (effect && effect.name !== name ? effect : []));

export const effects: Chapter = {
  title: 'Passing effects',
  entries: alphabetical(unique([burning, ...passing]).map(described)),
};

function rankRow(rank: number): number[] {
  const { traits, mods } = slotsOf({ rank, traits: [] });
  return [rank, rankPoints(rank), traits, mods];
}

const AWARDS = awardsFor({
  tookTheField: true,
  kills: [{ name: 'a unit' }, { name: 'a Character, for each of its ranks', rank: 1 }],
  wasWrecked: true,
  stayedInPlay: true,
});

export const characters: Chapter = {
  title: 'Characters',
  entries: [
    {
      title: 'Characters and ranks',
      aliases: ['ace', 'pilot', 'traits', 'modifications', 'Rare'],
      body: [
        'A Character is a pilot with a rank. The rank pays for slots, to fill with traits and modifications.',
        {
          columns: ['Rank', 'Points', 'Traits', 'Modifications'],
          rows: range(HIGHEST_RANK).map((index) => rankRow(index + 1)),
        },
        `One pilot may have a Rare trait for each ${POINTS_PER_RARE_TRAIT} points of the army’s limit, or part of that.`,
      ],
    },
    {
      title: 'Heroic levels',
      body: [
        `A Character may have ${MOST_HEROIC.traits} heroic traits and ${MOST_HEROIC.mods} heroic modifications, of ${MOST_HEROIC.levels} levels in all. They cost points of their own, and take no slot.`,
      ],
    },
    {
      title: 'Experience',
      aliases: ['EXP', 'XP', 'promotion'],
      body: [
        { columns: ['A pilot who lives', 'EXP'], rows: AWARDS.map((award) => [award.for, award.exp]) },
        `A rank costs ${EXP_FOR_A_RANK} EXP. The first heroic level costs ${expForLevel(0)}, and each one after it ${expForLevel(1) - expForLevel(0)} more than the last. What is not spent is kept.`,
      ],
    },
  ],
};
