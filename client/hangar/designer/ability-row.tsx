import { unique } from '#shared/engine/collections';
import { present } from '#shared/engine/present';
import type { AbilityTaken } from '#shared/formats/profile';
import { abilities } from '#shared/skirmish/abilities/all';
import { Pick, Switch } from '../../ui/fields';
import { priceInWords } from './ability-price';
import { Designations } from './designations';
import { type Editing, wholesIn } from './edit';
import { RemoveButton } from './remove-button';

export function AbilityRow({ profile, edit, place }: Editing & { place: number }) {
  const taken = present(profile.abilities[place], 'an ability');
  const rule = abilities.get(taken.id);
  const [name, level] = [rule?.name ?? taken.id, taken.level ?? 1];
  const levels = unique([...wholesIn([1, rule?.levels ?? 1]), level]);
  const change = (changes: Partial<AbilityTaken>) =>
    edit({ ...profile, abilities: profile.abilities.with(place, { ...taken, ...changes }) });
  return (
    <li>
      <div role="group" aria-label={name} className="stack tight">
        <div className="row spaced">
          <b className="grow">{name}</b>
          <span title="Each unit of an army chooses whether to buy it.">
            <Switch label="Optional" on={taken.optional ?? false} onChange={(optional) => change({ optional })} />
          </span>
          {rule && <b>{priceInWords(rule)}</b>}
          <RemoveButton
            name={name}
            onClick={() => edit({ ...profile, abilities: profile.abilities.toSpliced(place, 1) })}
          />
        </div>
        <p className="small quiet">{rule?.summary ?? 'There is no such ability. Remove it.'}</p>
        <div className="fields thirds">
          {levels.length > 1 && (
            <Pick
              label="Level"
              options={levels.map((each) => [`${each}`, each])}
              value={level}
              onChange={(picked) => change({ level: picked })}
            />
          )}
          {rule?.names && <Designations {...{ profile, taken }} names={rule.names} onChange={change} />}
        </div>
      </div>
    </li>
  );
}
