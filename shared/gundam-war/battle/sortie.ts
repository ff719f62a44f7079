import { opponentOf } from '../../cards/board';
import type { CopyId } from '../../cards/copy';
import { isHurrying, wakeAll } from '../../cards/passing';
import { narrate } from '../../cards/play';
import type { Seat } from '../../engine/game';
import { type Refusal, refuse } from '../../engine/refusal';
import { listed } from '../../engine/words';
import { type Area, AREAS } from '../../formats/gundam-war/terms';
import { ask, effectsOf } from '../asking';
import { moveGroups } from '../field/groups';
import { ZONE_NAMES } from '../names';
import type { Play, Procedure, SortieFrame } from '../play';
import { SPECIALS } from '../specials/all';
import { groupOf, onField, squadAt, type Standing, type Survey, unitsIn } from '../standing';
import { isQuiet, stopsAt } from '../stops';
import { surveyOf } from '../survey';
import { trigger } from '../triggers';

/** The Units that go to each area, the head first. */
export type Sortie = Record<Area, CopyId[]>;

/** What keeps a Unit out of an area, whoever goes with it. */
export function whyNotGo(survey: Survey, unit: Standing, area: Area): string | undefined {
  if (unit.laid.rolled) return 'It is rolled.';
  const [grounded] = ask(survey, unit, ({ whyNotSortie }) => whyNotSortie?.(unit.holder === survey.board.seat));
  if (grounded) return grounded;
  if (!unit.terrain.includes(area)) return `It has no aptitude for the ${ZONE_NAMES[area]}.`;
  const enemy = squadAt(survey, opponentOf(unit.holder), area);
  return effectsOf(enemy).flatMap((id) => SPECIALS[id].squad?.bars?.(enemy, unit) || [])[0];
}

/** Each Unit in a seat's Disposition Area, with the areas that it could go to. */
export const sortieOptions = (survey: Survey, seat: Seat): { unit: Standing; areas: Area[] }[] =>
  unitsIn(survey, seat, 'disposition').map((unit) => ({
    unit,
    areas: AREAS.filter((area) => !whyNotGo(survey, unit, area)),
  }));

const unitsOf = (survey: Survey, ids: CopyId[]) => ids.flatMap((id) => onField(survey, id) ?? []);

export function whyNotSortie(survey: Survey, seat: Seat, sortie: Sortie): Refusal | undefined {
  const [ids, home] = [AREAS.flatMap((area) => sortie[area]), unitsIn(survey, seat, 'disposition')];
  if (home.filter(({ id }) => ids.includes(id)).length < ids.length)
    return refuse('Send only Units from your Disposition Area, each once.');
  for (const area of AREAS) {
    const going = unitsOf(survey, sortie[area]);
    for (const unit of going) {
      const mates = [...unitsIn(survey, seat, area), ...going].filter((other) => other !== unit);
      const why = whyNotGo(survey, unit, area) ?? ask(survey, unit, ({ whyNotBeside }) => whyNotBeside?.(mates))[0];
      if (why) return refuse(`${unit.face.name}: ${why}`);
    }
  }
  return undefined;
}

function sendOut(play: Play, seat: Seat, sortie: Sortie): void {
  const isAttack = seat === play.state.seat;
  for (const area of AREAS.filter((each) => sortie[each].length > 0)) {
    const survey = surveyOf(play.state);
    const units = unitsOf(survey, sortie[area]);
    moveGroups(play, survey, units, area);
    const deed = `${isAttack ? 'attacks' : 'defends'} in the ${ZONE_NAMES[area]} with ${listed(units.map(({ face }) => face.name))}.`;
    narrate(
      play,
      isAttack ? 'attack' : 'defend',
      seat,
      deed,
      units.map(({ laid }) => laid),
    );
    wakeAll(play.state);
  }
  const survey = surveyOf(play.state);
  const cards = unitsOf(survey, [...sortie.space, ...sortie.earth]).flatMap((unit) => groupOf(survey, unit));
  trigger(play, survey, cards, isAttack ? 'attacks' : 'defends');
}

export const sortie: Procedure<SortieFrame> = {
  offer(play, { seat }) {
    const board = play.state;
    const isUnwanted = seat === board.seat ? isHurrying(board) : isQuiet(board) && !stopsAt(play, seat, 'quiet');
    return !isUnwanted && sortieOptions(surveyOf(board), seat).some(({ areas }) => areas.length > 0)
      ? 'sortie'
      : 'done';
  },

  sortie: {
    ask(state, { seat }) {
      const [survey, isAttack] = [surveyOf(state), seat === state.seat];
      const grounded = sortieOptions(survey, seat).filter(({ areas }) => areas.length === 0);
      return {
        seat,
        kind: isAttack ? 'attack' : 'defend',
        question: isAttack ? 'Send squads to attack in Space, on Earth or both.' : 'Send squads to defend.',
        moves: [{ command: { type: 'pass' }, label: isAttack ? 'No attack' : 'No defence' }],
        barred: grounded.map(({ unit }) => ({
          card: unit.id,
          why: whyNotGo(survey, unit, unit.terrain[0] ?? 'space') ?? '',
        })),
        pick: null,
      };
    },
    answer(play, { seat }, command) {
      if (command.type === 'pass') return 'done';
      if (command.type !== 'sortie') return refuse('Send out your squads first, or none.');
      const objection = whyNotSortie(surveyOf(play.state), seat, command);
      if (objection) return objection;
      sendOut(play, seat, command);
      return 'done';
    },
  },
};
