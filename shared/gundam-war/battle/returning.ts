import { isArea } from '../board';
import { destroy } from '../field/destroying';
import { moveGroups, turnGroup } from '../field/groups';
import type { Play } from '../play';
import { isA, type Standing, type Survey } from '../standing';
import { surveyOf } from '../survey';

export const groupsAbroad = ({ field }: Survey): Standing[] =>
  field.filter(({ zone, root, id }) => isArea(zone) && root === id);

/** gwar.return and gwar.return-terrain */
export function returnSquads(play: Play): void {
  const survey = surveyOf(play.state);
  const roots = groupsAbroad(survey);
  for (const root of roots) {
    if (root.zone === 'earth' && isA('unit', root) && !root.terrain.includes('earth')) destroy(play, survey, root);
    if (!root.laid.spared) turnGroup(survey, root, true);
  }
  moveGroups(play, survey, roots, 'disposition');
}
