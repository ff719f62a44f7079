import { dieTarget } from '#shared/formats/fields';
import {
  type MeleeWeapon,
  type RangedWeapon,
  type Weapon,
  WEAPON_LOOKS,
  WEAPON_TAGS,
  weaponSchema,
} from '#shared/formats/weapon';
import { signed } from '#shared/skirmish/figures';
import { TAGS } from '../../hud/glossary';
import { Pick, Switch } from '../../ui/fields';
import { inWords, limitsOf, toggled, wholesIn } from './edit';
import { WholeField } from './typed-field';

const [{ shape: RANGED }, { shape: MELEE }] = weaponSchema.options;
const TARGETS = wholesIn(limitsOf(dieTarget)).map((face) => [`${face}+`, face] as const);
const [NEAREST, FURTHEST] = limitsOf(RANGED.range.def.items[0]);
const SHOTS = [...wholesIn(limitsOf(RANGED.dice.options[0])), 'D6' as const];

interface FiguresProps<Kind extends Weapon> {
  weapon: Kind;
  onChange(weapon: Weapon, merge?: string): void;
}

function RangedFigures({ weapon, onChange }: FiguresProps<RangedWeapon>) {
  const [least, most] = weapon.range;
  return (
    <>
      <Pick
        label="Class"
        options={RANGED.class.options.map((id) => [inWords(id), id])}
        value={weapon.class}
        onChange={(picked) => onChange({ ...weapon, class: picked })}
      />
      <WholeField
        label="Least range"
        limits={[NEAREST, most]}
        value={least}
        onChange={(inches) => onChange({ ...weapon, range: [inches, most] }, 'least')}
      />
      <WholeField
        label="Greatest range"
        limits={[least, FURTHEST]}
        value={most}
        onChange={(inches) => onChange({ ...weapon, range: [least, inches] }, 'most')}
      />
      <Pick
        label="Shots"
        options={SHOTS.map((dice) => [`${dice}`, dice])}
        value={weapon.dice}
        onChange={(dice) => onChange({ ...weapon, dice })}
      />
    </>
  );
}

function MeleeFigures({ weapon, onChange }: FiguresProps<MeleeWeapon>) {
  return (
    <>
      <Pick
        label="Class"
        options={MELEE.class.options.map((id) => [inWords(id), id])}
        value={weapon.class}
        onChange={(picked) => onChange({ ...weapon, class: picked })}
      />
      <Pick
        label="Dexterity"
        options={wholesIn(limitsOf(MELEE.dexterity)).map((bonus) => [signed(bonus), bonus])}
        value={weapon.dexterity}
        onChange={(dexterity) => onChange({ ...weapon, dexterity })}
      />
      <Pick
        label="Attack dice"
        options={wholesIn(limitsOf(MELEE.dice)).map((dice) => [`${dice}`, dice])}
        value={weapon.dice}
        onChange={(dice) => onChange({ ...weapon, dice })}
      />
    </>
  );
}

/** option.edit-weapons */
export function WeaponFigures({ weapon, onChange }: FiguresProps<Weapon>) {
  return (
    <>
      <p className="small warning">Its figures and price are your own, so the table must agree to edited weapons.</p>
      <div className="fields">
        {weapon.kind === 'ranged' ? (
          <RangedFigures weapon={weapon} onChange={onChange} />
        ) : (
          <MeleeFigures weapon={weapon} onChange={onChange} />
        )}
        <Pick
          label="Accuracy"
          options={TARGETS}
          value={weapon.accuracy}
          onChange={(accuracy) => onChange({ ...weapon, accuracy })}
        />
        <Pick
          label="Critical"
          options={[...TARGETS, ['None', null]]}
          value={weapon.critical}
          onChange={(critical) => onChange({ ...weapon, critical })}
        />
        {(['damage', 'points'] as const).map((figure) => (
          <WholeField
            key={figure}
            label={inWords(figure)}
            limits={limitsOf(RANGED[figure])}
            value={weapon[figure]}
            onChange={(value) => onChange({ ...weapon, [figure]: value }, figure)}
          />
        ))}
        <Pick
          label="Looks like"
          options={WEAPON_LOOKS.map((look) => [inWords(look), look])}
          value={weapon.look}
          onChange={(look) => onChange({ ...weapon, look })}
        />
      </div>
      <div className="fields" role="group" aria-label="Weapon tags">
        {WEAPON_TAGS.map((tag) => (
          <span key={tag} title={TAGS[tag][1]}>
            <Switch
              label={TAGS[tag][0]}
              on={weapon.tags.includes(tag)}
              onChange={(on) => onChange({ ...weapon, tags: toggled(weapon.tags, tag, on) })}
            />
          </span>
        ))}
      </div>
    </>
  );
}
