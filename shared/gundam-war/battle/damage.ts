import { opponentOf } from '../../cards/board';
import { narrate, tell } from '../../cards/play';
import { present } from '../../engine/present';
import { addChange } from '../field/changes';
import { destroy } from '../field/destroying';
import { ZONE_NAMES } from '../names';
import { damageNation } from '../piles';
import type { Play } from '../play';
import { groupOf, onField, type Survey, unitsIn } from '../standing';
import { surveyOf } from '../survey';
import { trigger } from '../triggers';
import { planDamage, type Strike } from './plan';

function deal(play: Play, survey: Survey, { seat, area, first, strength, hits, nation }: Strike): void {
  if (play.state.result || (hits.length === 0 && nation === 0)) return;
  const squad = unitsIn(survey, seat, area);
  const deed = `strikes ${first ? 'first ' : ''}for ${strength} in the ${ZONE_NAMES[area]}.`;
  narrate(
    play,
    'clash',
    seat,
    deed,
    squad.map(({ laid }) => laid),
  );
  for (const { id, damage, destroys } of hits) {
    const unit = present(onField(survey, id), 'a Unit that is hit');
    unit.laid.damage = (unit.laid.damage ?? 0) + damage;
    tell(play, 'damage', unit.holder, `${unit.face.name} takes ${damage} damage.`, [unit.laid]);
    if (!destroys) continue;
    destroy(play, survey, unit);
    if (first)
      addChange(play.state, unit.laid, { gain: { becomes: ['*', '*', '*'] }, until: 'saved', source: 'Struck first' });
  }
  if (nation === 0) return;
  damageNation(play, [opponentOf(seat)], nation);
  trigger(
    play,
    survey,
    squad.flatMap((unit) => groupOf(survey, unit)),
    'hits',
  );
}

/** It is all planned before any is dealt, and what it triggers waits until all has been. */
export function dealBattleDamage(play: Play): void {
  const survey = surveyOf(play.state);
  for (const strike of planDamage(survey)) deal(play, survey, strike);
}
