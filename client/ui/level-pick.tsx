import { type Level, LEVELS } from '#shared/protocol/levels';
import { Pick } from './fields';

const LEVEL_NAMES: Record<Level, string> = { easy: 'Easy', normal: 'Normal', hard: 'Hard' };

export function LevelPick({ label, level, onChange }: { label: string; level: Level; onChange(level: Level): void }) {
  return (
    <Pick label={label} options={LEVELS.map((each) => [LEVEL_NAMES[each], each])} value={level} onChange={onChange} />
  );
}
