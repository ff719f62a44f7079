import type { Book } from '../book';
import { anyTable } from '../chapters/any-table';
import { closeCombat, defence, shooting, sight } from '../chapters/fighting';
import { damage, morale } from '../chapters/harm';
import { command, moving, theTurn } from '../chapters/playing';
import { conditions, gameTypes, optionalRules } from '../chapters/settings';
import { terrain } from '../chapters/terrain';
import { air, arriving, space } from '../chapters/theatres';
import { abilityChapters, characters, effects, types } from '../chapters/units';
import { weapons, weaponTags } from '../chapters/weapons';

// prettier-ignore
export default [
  theTurn, moving, sight, shooting, defence, damage, closeCombat, morale, command, gameTypes, arriving, air, space,
  terrain, conditions, types, weaponTags, weapons, characters, ...abilityChapters, effects, optionalRules, anyTable,
] satisfies Book;
