import { fitUnits, scarsOf, sheetOf } from '#shared/campaign/sheets';
import { groundAt } from '#shared/campaign/tiles';
import { crewOf, type Team, type War } from '#shared/campaign/war';
import { sum } from '#shared/engine/collections';
import type { Tile } from '#shared/formats/campaign-map';

/** What these Teams would be worth in a battle in that tile, in points. */
export const strengthOf = (war: War, teams: Team[], tile: Tile): number =>
  sum(
    teams.flatMap((team) =>
      fitUnits(war, team, groundAt(war.terms.map, tile).theatre).map((unit) => {
        const { points, integrity } = sheetOf(war, team, unit);
        const { health = 0, mind = 0 } = crewOf(team, unit)?.pilot ?? {};
        const nerve = Math.min(health, mind) < 0 ? 0.7 : 1;
        return points * nerve * (0.4 + (0.6 * scarsOf(war, team, unit).integrity) / integrity);
      }),
    ),
  );
