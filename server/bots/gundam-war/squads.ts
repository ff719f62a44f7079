import { cardsIn, opponentOf } from '#shared/cards/board';
import { bestBy, range, rankedBy, sum, unique } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import { type Area, AREAS } from '#shared/formats/gundam-war/terms';
import { planDamage, strengthOf } from '#shared/gundam-war/battle/plan';
import { type Sortie, whyNotGo, whyNotSortie } from '#shared/gundam-war/battle/sortie';
import { SPECIALS } from '#shared/gundam-war/specials/all';
import {
  defenceOf,
  has,
  isA,
  onField,
  type Standing,
  type Survey,
  unitsIn,
  valueOf,
} from '#shared/gundam-war/standing';
import { groupWorth, nationWorth } from './worth';

/** The Units alone, with what each would cost to lose. Squads are tried on it, without working out every Auto A anew. */
interface Muster extends Survey {
  worth: Map<number, number>;
}

export function musterOf(survey: Survey): Muster {
  const field = survey.field.filter((card) => isA('unit', card) && card.root === card.id);
  return { ...survey, field, worth: new Map(field.map((unit) => [unit.id, groupWorth(survey, unit)])) };
}

const sent = (muster: Muster, squad: Standing[], zone: Area): Muster => ({
  ...muster,
  field: [...muster.field.filter((unit) => !squad.includes(unit)), ...squad.map((unit) => ({ ...unit, zone }))],
});

/** What a seat would gain if damage were dealt now. */
export function outcomeFor(muster: Muster, seat: Seat): number {
  const [strikes, defender] = [planDamage(muster), opponentOf(muster.board.seat)];
  const nation = cardsIn(muster.board, defender, 'nation').length;
  const toll = nationWorth(nation) - nationWorth(nation - sum(strikes.map((strike) => strike.nation)));
  const kills = strikes.flatMap(({ hits }) => hits.filter(({ destroys }) => destroys));
  const gains = kills.map(({ id }) => (muster.worth.get(id) ?? 0) * (onField(muster, id)?.holder === seat ? -1 : 1));
  return sum(gains) + (seat === defender ? -toll : toll);
}

/** The head adds its Melee in place of its Shooting, and takes the first blows. */
function inOrder(units: Standing[]): Standing[] {
  const head = bestBy(units, (unit) => valueOf(unit.stats?.[0]) - valueOf(unit.stats?.[1]) + 0.3 * defenceOf(unit));
  return head
    ? [
        head,
        ...rankedBy(
          units.filter((unit) => unit !== head),
          defenceOf,
        ),
      ]
    : [];
}

const MOST_ALONE = 4;

/** A few squads worth trying: none, single Units, the strongest few, and all that share a squad effect. */
function squadsFor(muster: Muster, seat: Seat, area: Area): Standing[][] {
  const able = unitsIn(muster, seat, 'disposition').filter((unit) => !whyNotGo(muster, unit, area));
  const ranked = rankedBy(able, (unit) => sum((unit.stats ?? []).map(valueOf)));
  const effects = unique(able.flatMap(({ keywords }) => keywords.map(({ keyword }) => keyword))).filter(
    (id) => SPECIALS[id].squad,
  );
  const squads = [
    ...unique([...ranked.slice(0, MOST_ALONE), ...ranked.slice(-1)]).map((unit) => [unit]),
    ...range(ranked.length + 1)
      .slice(2)
      .map((count) => ranked.slice(0, count)),
    ...effects
      .map((id) => ranked.filter((unit) => has(id, unit)))
      .filter(({ length }) => length > 1 && length < ranked.length),
  ].map(inOrder);
  return [
    [],
    ...squads.filter(
      (squad) => !whyNotSortie(muster, seat, { space: [], earth: [], [area]: squad.map(({ id }) => id) }),
    ),
  ];
}

interface Plan {
  sortie: Sortie;
  muster: Muster;
  worth: number;
}

/** Fills one area and then the other, in whichever order does better. */
function bestPlan(start: Muster, seat: Seat, areas: readonly Area[], weigh: (muster: Muster) => number): Plan {
  const idle: Plan = { sortie: { space: [], earth: [] }, muster: start, worth: weigh(start) };
  function filled(plan: Plan, area: Area): Plan {
    const options = squadsFor(plan.muster, seat, area)
      .slice(1)
      .map((squad): Plan => {
        const muster = sent(plan.muster, squad, area);
        return { sortie: { ...plan.sortie, [area]: squad.map(({ id }) => id) }, muster, worth: weigh(muster) };
      });
    return bestBy([plan, ...options], ({ worth }) => worth) ?? plan;
  }
  const orders = areas.length > 1 ? [areas, areas.toReversed()] : [areas];
  return (
    bestBy(
      orders.map((order) => order.reduce(filled, idle)),
      ({ worth }) => worth,
    ) ?? idle
  );
}

export function bestDefence(muster: Muster): Plan {
  const [attacker, seat] = [muster.board.seat, opponentOf(muster.board.seat)];
  const attacked = AREAS.filter((area) => unitsIn(muster, attacker, area).length > 0);
  return bestPlan(muster, seat, attacked, (tried) => outcomeFor(tried, seat));
}

/** Attackers come home rolled, so each leaves the Nation a little more open to the enemy's next turn. */
function exposureOf(muster: Muster, seat: Seat): number {
  const enemies = muster.field
    .filter((unit) => unit.holder !== seat)
    .map((unit) => ({ ...unit, laid: { ...unit.laid, rolled: undefined } }));
  const guards = unitsIn(muster, seat, 'disposition').filter(({ laid }) => !laid.rolled);
  const threat = Math.max(0, strengthOf(inOrder(enemies)) - 0.8 * sum(guards.map(defenceOf)));
  const nation = cardsIn(muster.board, seat, 'nation').length;
  return 0.55 * Math.min(60, nationWorth(nation) - nationWorth(nation - threat));
}

export function bestAttack(muster: Muster): Plan {
  const { seat } = muster.board;
  return bestPlan(muster, seat, AREAS, (tried) => -bestDefence(tried).worth - exposureOf(tried, seat));
}
