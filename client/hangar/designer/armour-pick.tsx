import type { Profile } from '#shared/formats/profile';
import { ARMOUR_GRADES, type ERAS } from '#shared/skirmish/armies/guide';
import { poolInWords } from '#shared/skirmish/figures';
import { Pick } from '../../ui/fields';

export type Era = keyof typeof ERAS;

interface ArmourPickProps {
  label: string;
  era: Era;
  armour: Profile['armour'];
  onChange(armour: Profile['armour']): void;
}

export function ArmourPick({ label, era, armour, onChange }: ArmourPickProps) {
  const grades = ARMOUR_GRADES.map((grade) => [`${poolInWords(grade.armour)} ${grade[era]}`, grade.armour] as const);
  const graded = grades.find(([, { dice, on }]) => dice === armour.dice && on === armour.on);
  return (
    <Pick
      label={label}
      options={graded ? grades : [[`${poolInWords(armour)}, not in the guide`, armour], ...grades]}
      value={graded?.[1] ?? armour}
      onChange={onChange}
    />
  );
}
