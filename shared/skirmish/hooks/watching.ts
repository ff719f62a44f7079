import type { Unit } from '../battle';
import type { Play } from '../play';
import { enemiesOf, isFielded } from '../units';
import { ask } from './ask';
import { react } from './reactions';

/** Lets its enemies react to where a unit now stands. `before` is null for one that has just come on. */
export function letEnemiesReact(play: Play, enemy: Unit, before: Unit | null): void {
  if (!isFielded(enemy)) return;
  for (const watcher of enemiesOf(play.state, enemy))
    react(play, ask(play.state, watcher, 'afterEnemyMoves', { enemy, before }));
}
