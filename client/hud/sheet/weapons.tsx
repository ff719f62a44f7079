import { Radar } from 'lucide-react';
import type { Weapon } from '#shared/formats/weapon';
import { shotsOf } from '#shared/skirmish/attack/plan';
import type { Unit } from '#shared/skirmish/battle';
import { signed } from '#shared/skirmish/figures';
import { isAirborne, isFielded, sheetOf } from '#shared/skirmish/units';
import { canDraw, hasTag } from '#shared/skirmish/weapons';
import { focus, useFocus } from '../../battle/focus';
import { useMyPrompt } from '../../battle/presenter';
import { useWholeBattle } from '../../battle/stage';
import { chooseMode } from '../../battle/steering';
import { Term } from '../../ui/term';
import { CLASSES, GLOSSARY, TAGS } from '../glossary';
import { IconButton } from '../../ui/icon-button';
import { OfferedButton } from '../offered-button';
import { useUnitAdvice } from './actions';

function termsOf(weapon: Weapon, dice: Weapon['dice']): [name: string, means: string][] {
  const { accuracy, critical, damage, tags } = weapon;
  const terms: ([string, string] | null)[] = [
    weapon.kind === 'ranged'
      ? hasTag(weapon, 'bomb')
        ? null
        : [`${weapon.range.join('–')}″`, GLOSSARY.range]
      : [`DEX ${signed(weapon.dexterity)}`, GLOSSARY.dexterity],
    [`${dice} ${dice === 1 ? 'die' : 'dice'}`, GLOSSARY.shots],
    [`ACC ${accuracy}+`, GLOSSARY.accuracy],
    critical === null ? null : [`CRIT ${critical}+`, GLOSSARY.critical],
    [`DAM ${damage}`, GLOSSARY.damage],
    CLASSES[weapon.class],
    ...tags.map((tag) => TAGS[tag]),
  ];
  return terms.filter((term) => term !== null);
}

function WeaponRow({ unit, weapon }: { unit: Unit; weapon: Weapon }) {
  const battle = useWholeBattle();
  const picked = useFocus((state) => state.weapon);
  const bombing = useFocus(({ mode }) => mode === 'bomb-run');
  const handling = useUnitAdvice(unit)?.handling[weapon.id];
  const prompt = useMyPrompt();
  const deploying = prompt?.kind === 'deploy' && prompt.units.includes(unit.id) && canDraw(unit);
  const isBomb = hasTag(weapon, 'bomb');
  const inHand = (deploying && picked ? picked : unit.inHand) === weapon.id;
  const place = weapon.mount === 'mounted' ? (isBomb ? 'aboard' : 'mounted') : inHand ? 'in hand' : 'stowed';
  const ammunition = unit.ammunition[weapon.id];
  return (
    <li data-ready={place !== 'stowed' && !ammunition}>
      <div className="row tight">
        <span className="grow">
          <strong>{weapon.name}</strong>{' '}
          <span className={`small ${ammunition ? 'warning' : 'quiet'}`}>
            <Term means={GLOSSARY[weapon.mount]}>{ammunition ?? place}</Term>
          </span>
        </span>
        {deploying && place === 'stowed' && <button onClick={() => focus({ weapon: weapon.id })}>Hold</button>}
        {handling && prompt?.seat === unit.seat && isFielded(unit) && ammunition !== 'spent' && (
          <OfferedButton offered={handling} name={weapon.name} />
        )}
        {isBomb && isAirborne(unit) && isFielded(unit) && !ammunition && prompt?.kind !== 'drift' && (
          <button
            aria-label={`Drop ${weapon.name}`}
            aria-pressed={picked === weapon.id && bombing}
            onClick={() => chooseMode('bomb-run', weapon.id)}
          >
            Drop
          </button>
        )}
        {weapon.kind === 'ranged' && !isBomb && isFielded(unit) && (
          <IconButton
            icon={Radar}
            label={`Show the range of ${weapon.name}`}
            pressed={picked === weapon.id}
            onClick={() => focus({ weapon: picked === weapon.id ? null : weapon.id })}
          />
        )}
      </div>
      <p className="row small quiet chips">
        {termsOf(weapon, shotsOf(battle, unit, weapon)).map(([name, means]) => (
          <Term key={name} means={means}>
            {name}
          </Term>
        ))}
      </p>
    </li>
  );
}

export function Weapons({ unit }: { unit: Unit }) {
  return (
    <ul className="weapons" aria-label="Weapons">
      {sheetOf(useWholeBattle(), unit).weapons.map((weapon) => (
        <WeaponRow key={weapon.id} unit={unit} weapon={weapon} />
      ))}
    </ul>
  );
}
