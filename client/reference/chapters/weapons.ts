import { armourySchema, type Weapon } from '#shared/formats/weapon';
import armoury from '../../../models/weapons.json';
import { weaponFiguresOf, weaponTermsOf } from '../../hangar/preview/sheet-facts';
import { CLASSES, GLOSSARY, TAGS } from '../../hud/glossary';
import type { Chapter, Entry } from '../book';
import { alphabetical, factLine } from './writing';

const tags = [...Object.values(TAGS), ...Object.values(CLASSES)].filter((term) => term !== null);

export const weaponTags: Chapter = {
  title: 'Weapon tags',
  entries: alphabetical(tags.map(([title, means]) => ({ title, body: [means] }))),
};

const weaponEntry = (weapon: Weapon): Entry => ({
  title: weapon.name,
  facts: factLine(weapon.kind === 'melee' ? 'Close combat' : 'Ranged', weapon.mount, `${weapon.points} points`),
  body: [weaponFiguresOf(weapon)],
  see: weaponTermsOf(weapon).map(([name]) => name),
});

export const weapons: Chapter = {
  title: 'Weapons',
  entries: [
    {
      title: 'Reading a weapon',
      aliases: ['Shots', 'ACC', 'accuracy', 'CRIT', 'DAM', 'DEX'],
      body: [
        {
          columns: ['Figure', 'Meaning'],
          rows: [
            ['Dice', GLOSSARY.shots],
            ['ACC', GLOSSARY.accuracy],
            ['CRIT', GLOSSARY.critical],
            ['DAM', GLOSSARY.damage],
            ['DEX', GLOSSARY.dexterity],
          ],
        },
        'A profile may have its own name, mount or figures for a weapon. The unit’s sheet has the ones that count.',
      ],
      see: ['Range'],
    },
    ...armourySchema.parse(armoury).weapons.map(weaponEntry),
  ],
};
