import type { ReactNode } from 'react';
import type { Outcome } from '#shared/campaign/commands';
import { range } from '#shared/engine/collections';
import type { Limb, Part } from '#shared/skirmish/battle';
import { PARTS } from '#shared/skirmish/damage/chart';
import { HIGHEST_TRACK, LOWEST_TRACK } from '#shared/skirmish/morale/tracks';
import { freshUnit } from '#shared/skirmish/setup/fresh-unit';
import type { UnitSheet } from '#shared/skirmish/terms';
import { Pick, Switch } from '../../ui/fields';

const FATES = [
  ['Still fighting', 'standing'],
  ['Withdrawn', 'withdrawn'],
  ['Routed', 'routed'],
  ['Destroyed', 'destroyed'],
] as const;
const MORALES = [
  ['Steady', 'steady'],
  ['Wavering', 'wavering'],
  ['Routed', 'routed'],
] as const;

const downFrom = (most: number, least: number) =>
  range(most - least + 1).map((step) => [`${most - step}`, most - step] as const);

interface OutcomeProps {
  sheet: UnitSheet;
  outcome: Outcome;
  asksMorale: boolean;
  onChange(changes: Partial<Outcome>): void;
  /** What is asked of a unit that was destroyed. */
  children: ReactNode;
}

function Criticals({
  sheet,
  outcome: { wounds, limbs },
  onChange,
}: Pick<OutcomeProps, 'sheet' | 'outcome' | 'onChange'>) {
  const whole = freshUnit(sheet, '', 0).limbs;
  return (
    <details>
      <summary className="small">Critical damage</summary>
      <div className="outcome-fields">
        {(Object.keys(PARTS) as Part[]).map((part) => (
          <Pick
            key={part}
            label={PARTS[part].name}
            options={downFrom(PARTS[part].levels.length, 0).toReversed()}
            value={wounds[part]}
            onChange={(level) => onChange({ wounds: { ...wounds, [part]: level } })}
          />
        ))}
        {limbs &&
          whole &&
          (Object.keys(limbs) as Limb[]).map((limb) => (
            <Pick
              key={limb}
              label={`${PARTS[limb].name} Integrity`}
              options={downFrom(whole[limb], 0)}
              value={limbs[limb]}
              onChange={(left) => onChange({ limbs: { ...limbs, [limb]: left } })}
            />
          ))}
      </div>
    </details>
  );
}

export function OutcomeFields({ sheet, outcome, asksMorale, onChange, children }: OutcomeProps) {
  const field = <Key extends keyof Outcome>(key: Key) => ({
    value: outcome[key],
    onChange: (value: Outcome[Key]) => onChange({ [key]: value }),
  });
  const isWreck = outcome.fate === 'destroyed';
  return (
    <>
      <div className="outcome-fields">
        <Pick label="Unit" options={[...FATES]} {...field('fate')} />
        {isWreck ? children : <Pick label="Integrity" options={downFrom(sheet.integrity, 1)} {...field('integrity')} />}
        {!outcome.killed && (
          <>
            <Pick label="Health" options={downFrom(HIGHEST_TRACK, LOWEST_TRACK)} {...field('health')} />
            <Pick label="Mind" options={downFrom(HIGHEST_TRACK, LOWEST_TRACK)} {...field('mind')} />
            {asksMorale && <Pick label="Morale" options={[...MORALES]} {...field('morale')} />}
          </>
        )}
        <Switch label="Pilot killed" on={outcome.killed} onChange={(killed) => onChange({ killed })} />
      </div>
      {!isWreck && <Criticals {...{ sheet, outcome, onChange }} />}
    </>
  );
}
