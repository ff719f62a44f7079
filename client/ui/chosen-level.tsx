import { useState } from 'react';
import type { Level } from '#shared/protocol/levels';
import { chosenLevel, keepLevel } from '../net/level';
import { LevelPick } from './level-pick';

/** Every new table is opened at the level that this last showed. */
export function ChosenLevel() {
  const [level, setLevel] = useState(chosenLevel);
  function choose(picked: Level) {
    keepLevel(picked);
    setLevel(picked);
  }
  return <LevelPick label="The computer’s level" level={level} onChange={choose} />;
}
