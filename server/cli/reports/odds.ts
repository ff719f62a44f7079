import { lookUp } from '#shared/engine/look-up';
import { present } from '#shared/engine/present';
import type { RangedWeapon } from '#shared/formats/weapon';
import type { ShotSituation } from '#shared/skirmish/attack/attack';
import { oddsOf, outcomesOf } from '#shared/skirmish/attack/odds';
import { planAttack } from '#shared/skirmish/attack/plan';
import type { Battle } from '#shared/skirmish/battle';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import { freshBattle } from '#shared/skirmish/setup/muster';
import { catalogue } from '../../content';
import { InputError, usable } from '../input-error';
import type { OddsOptions } from '../odds';
import { columns, rounded, type Report } from '../output';

const DECIMALS = 6;
const [SHOOTER, TARGET] = ['shooter', 'target'];

function gunCalled(id: string): RangedWeapon {
  if (catalogue.weapons.get(id)?.kind === 'melee') {
    throw new InputError(`The ${id} is a close combat weapon, and these are the odds of a Shoot action.`);
  }
  const guns = [...catalogue.weapons.values()].filter((weapon) => weapon.kind === 'ranged');
  return usable(lookUp(new Map(guns.map((gun) => [gun.id, gun])), id, 'ranged weapon'));
}

/** Two suits with no abilities, under the default rulings. What no shot depends on is borrowed from a real battle. */
function duel(weapon: RangedWeapon, { armour, shield }: OddsOptions): Battle {
  const terms = usable(agreeTerms(present(catalogue.scenarios.get('perevalka'), 'Perevalka'), catalogue));
  const stock = present(Object.values(terms.sheets)[0], 'a suit');
  const sheet = { ...stock, weapons: [weapon], abilities: [], armour, shield: shield ?? null };
  return freshBattle({
    ...terms,
    forces: terms.forces.map((force, seat) => ({ ...force, units: [seat === 0 ? SHOOTER : TARGET] })),
    sheets: { [SHOOTER]: sheet, [TARGET]: sheet },
  });
}

/** The options state the rulings outright, so the measurements behind them are left at nothing. */
const situationOf = ({ cover, outOfRange = false, elevated = false, flank }: OddsOptions): ShotSituation => ({
  mode: 'shoot',
  distance: 0,
  hidden: 0,
  cover,
  coverReasons: [],
  outOfRange,
  elevated,
  faced: !flank,
  sniping: false,
});

const percentage = (chance: number) => `${(chance * 100).toFixed(2)}%`;

export function oddsReport(options: OddsOptions): Report {
  const weapon = gunCalled(options.weapon);
  const attack = { attacker: SHOOTER, target: TARGET, weapon, situation: situationOf(options) };
  const { damage, meanDamage, critical } = oddsOf(outcomesOf(planAttack(duel(weapon, options), attack)));
  return {
    json: {
      damage: Object.fromEntries(damage.map(({ value, p }) => [value, rounded(p, DECIMALS)])),
      critical: rounded(critical, DECIMALS),
    },
    text: columns([
      ...damage.map(({ value, p }) => [`${value} damage`, percentage(p)]),
      ['Mean damage', meanDamage.toFixed(2)],
      ['At least one critical', percentage(critical)],
    ]),
  };
}
