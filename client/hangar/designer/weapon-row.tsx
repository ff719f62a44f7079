import { present } from '#shared/engine/present';
import { isRefusal } from '#shared/engine/refusal';
import { weaponIdsOf } from '#shared/skirmish/armies/arms';
import { entryFrom, figuresOfEntry, type WeaponEntry, withoutWeapon } from '#shared/skirmish/armies/design-weapons';
import { TAGS } from '../../hud/glossary';
import { Pick, Switch } from '../../ui/fields';
import { useHangar } from '../store';
import { type Editing, inWords } from './edit';
import { Offers } from './offers';
import { RemoveButton } from './remove-button';
import { NameField } from './typed-field';
import { WeaponFigures } from './weapon-figures';
import { weaponInWords, weaponOffers } from './weapon-offers';

const MOUNTS = ['carried', 'mounted'] as const;
const UPGRADES = ['sniper', 'volley'] as const;

export function WeaponRow({ profile, edit, place }: Editing & { place: number }) {
  const tables = useHangar(({ stock }) => stock.weapons);
  const entry = present(profile.weapons[place], 'a weapon');
  const weapon = figuresOfEntry(profile, entry, tables);
  const change = (next: WeaponEntry, merge?: string) =>
    edit({ ...profile, weapons: profile.weapons.with(place, next) }, merge && `weapon ${place} ${merge}`);
  const remove = () => edit(withoutWeapon(profile, place));

  if (isRefusal(weapon)) {
    return (
      <li className="row">
        <span className="grow bad">{weapon.refused}</span>
        <RemoveButton name={entry.name ?? weaponIdsOf(profile)[place] ?? ''} onClick={remove} />
      </li>
    );
  }
  const upgrades = UPGRADES.filter((tag) => !isRefusal(figuresOfEntry(profile, { ...entry, [tag]: true }, tables)));
  const alike = [...tables.values()].filter(({ kind }) => kind === weapon.kind);
  return (
    <li>
      <div role="group" aria-label={weapon.name} className="stack">
        <div className="entry-head">
          <NameField label="Weapon name" value={weapon.name} onChange={(name) => change({ ...entry, name }, 'name')} />
          <Pick
            label="Mount"
            options={MOUNTS.map((mount) => [inWords(mount), mount])}
            value={weapon.mount}
            onChange={(mount) => change({ ...entry, mount })}
          />
          {'table' in entry ? (
            <button type="button" onClick={() => change(weapon)}>
              Edit its figures
            </button>
          ) : (
            <Offers
              title="Use a table’s figures"
              offers={weaponOffers(alike, ({ id }) => change(entryFrom(id, weapon)))}
            />
          )}
          <RemoveButton name={weapon.name} onClick={remove} />
        </div>
        {'table' in entry ? (
          <div className="row spaced">
            <span className="grow small quiet">{weaponInWords(weapon)}</span>
            {upgrades.map((tag) => (
              <span key={tag} title={TAGS[tag][1]}>
                <Switch
                  label={TAGS[tag][0]}
                  on={entry[tag] ?? false}
                  onChange={(on) => change({ ...entry, [tag]: on })}
                />
              </span>
            ))}
            <b>{weapon.points} points</b>
          </div>
        ) : (
          <WeaponFigures weapon={entry} onChange={change} />
        )}
      </div>
    </li>
  );
}
