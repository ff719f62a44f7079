import { present } from '../engine/present';
import { type Refusal, refuse } from '../engine/refusal';
import { expFor, isFatal, whyImpossible, whyNotReport } from './battles/aftermath';
import { conclude } from './battles/battle';
import { clashOf, combatantsOf } from './battles/forces';
import type { Amendment, Report } from './commands';
import { type Play, tell } from './play';
import { bareSheet } from './sheets';
import { sideName, sideOf, type War } from './war';

/** All that a typed result would do, for the others to check against the table. */
function reportInWords(war: War, { winner, outcomes }: Report): string[] {
  const lines = clashOf(war).forces.flatMap((force) =>
    combatantsOf(war, force).map(({ unit, crew }) => {
      const outcome = present(
        outcomes.find((each) => each.unit === unit.id),
        'an outcome',
      );
      const { fate, integrity, limbs, health, mind, morale, kills, wounds } = outcome;
      const criticals = Object.entries(wounds).flatMap(([part, level]) => (level > 0 ? `, ${part} ${level}` : []));
      const locations = Object.entries(limbs ?? {}).map(([limb, left]) => `, ${limb} Integrity ${left}`);
      const nerve = war.terms.options.carriesMorale ? `, ${morale}` : '';
      const machine =
        fate === 'destroyed' ? fate : `${fate}, Integrity ${integrity}${[...locations, ...criticals].join('')}`;
      const pilot = isFatal(outcome)
        ? 'lost'
        : `Health ${health}, Mind ${mind}${nerve}, kills ${kills.length}, EXP +${expFor(outcome)}`;
      return `${bareSheet(war, unit).name}: ${machine}. ${crew.pilot.name}: ${pilot}.`;
    }),
  );
  return [
    `${clashOf(war).name}, was fought elsewhere. ${winner === null ? 'It was a draw' : `${sideName(war, winner)} won`}.`,
    ...lines,
  ];
}

interface Agreement {
  details: string[];
  make(play: Play): void;
}

export function planAmendment(war: War, amendment: Amendment): Agreement | Refusal {
  if (amendment.type === 'tracks') {
    const { seat, requisition, warEffort } = amendment;
    if (!war.sides[seat]) return refuse('There is no such side.');
    const details = [`${sideName(war, seat)} has ${requisition} Requisition and ${warEffort} War Effort.`];
    return { details, make: ({ state }) => void Object.assign(sideOf(state, seat), { requisition, warEffort }) };
  }
  if (!war.clash?.gameType) return refuse('No battle is being fought.');
  if (amendment.type === 'bots') {
    const { how, name, number } = war.clash;
    if (how === 'bots') return refuse('The computer is already fighting it out.');
    const text = `The computer fights out ${name}.`;
    function make(play: Play): void {
      clashOf(play.state).how = 'bots';
      tell(play, 'battle', play.state.seat, text, { battle: number });
    }
    return { details: [text], make };
  }
  const { report } = amendment;
  function make(play: Play): void {
    const frame = play.state.stack.at(-1);
    clashOf(play.state).how = 'typed';
    if (frame?.kind === 'battle') frame.at = conclude(play, frame, report);
  }
  return whyNotReport(war, report) ?? whyImpossible(war, report) ?? { details: reportInWords(war, report), make };
}
