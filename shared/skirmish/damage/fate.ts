import type { Unit } from '../battle';
import type { FateFrame } from '../frames';
import { anySays, ask } from '../hooks/ask';
import { spend } from '../hooks/uses';
import { shiftTrack } from '../morale/tracks';
import { note, type Play, type Procedure, rollDie } from '../play';
import { nameOf, unitOf } from '../units';

const WORST = 1;

export function fateOf(face: number) {
  if (face === 1) return { name: 'Instant Death', dead: true, health: 0, mind: 0 };
  if (face <= 3) return { name: 'Major Injuries', dead: false, health: -4, mind: -3 };
  if (face <= 5) return { name: 'Minor Injuries', dead: false, health: -2, mind: -2 };
  return { name: 'Lucky Escape', dead: false, health: 0, mind: -1 };
}

function meetFate(unit: Unit, face: number): 'done' {
  const { dead, health, mind } = fateOf(face);
  unit.pilotDead = dead;
  shiftTrack(unit.health, health);
  shiftTrack(unit.mind, mind);
  return 'done';
}

const rollFate = (play: Play, unit: Unit, purpose: string) => rollDie(play, unit, purpose, (face) => fateOf(face).name);

export function settlePilot(play: Play, unit: Unit, exploding: boolean): void {
  // option.overkill-pilot
  if (exploding) note(play, unit, 'explodes, and nobody gets out.');
  const face = exploding ? WORST : rollFate(play, unit, 'Destruction Table');
  const mayReroll = !exploding && anySays(play.state, unit, 'rerollsFate', { table: 'destruction' });
  if (mayReroll) play.call({ kind: 'fate', at: 'reroll-fate', unit: unit.id, face });
  else meetFate(unit, face);
}

/** r.fortunate */
export const fate: Procedure<FateFrame> = {
  'reroll-fate': {
    offer(state, { unit: id, face }) {
      const unit = unitOf(state, id);
      const keep = { id: 'keep', label: 'Keep it', take: () => meetFate(unit, face) };
      const rerolls = ask(state, unit, 'rerollsFate', { table: 'destruction' }).map(({ source, value: use }) => ({
        id: 'reroll',
        label: `Roll again (${source})`,
        take(play: Play) {
          spend(unit, use);
          return meetFate(unit, rollFate(play, unit, `Destruction Table (${source})`));
        },
      }));
      return {
        seat: unit.seat,
        question: `${nameOf(state, unit)}’s pilot meets ${fateOf(face).name}. Roll again?`,
        routine: true,
        options: face <= 3 ? [...rerolls, keep] : [keep, ...rerolls],
      };
    },
  },
};
