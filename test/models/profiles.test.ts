import { expect, it } from 'vitest';
import { unique } from '#shared/engine/collections';
import { weaponIdsOf } from '#shared/skirmish/armies/arms';
import { sheetFor } from '#shared/skirmish/armies/sheet';
import { catalogue } from '../../server/content';
import { accepted } from '../support/battle';

const profiles = [...catalogue.profiles.values()];

it.each(profiles)('$id can take each of its weapons and optional abilities', (profile) => {
  const weapons = weaponIdsOf(profile);
  const abilities = profile.abilities.filter(({ optional }) => optional).map(({ id }) => id);
  const unit = { profile: profile.id, weapons, abilities, commander: false, pilot: { traits: [] } };

  expect(unique(accepted(sheetFor(unit, catalogue)).weapons.map(({ id }) => id))).toEqual(weapons);
});
