import { planService } from '#shared/campaign/bases/services';
import type { Command, CommandOf } from '#shared/campaign/commands';
import { planOrder } from '#shared/campaign/orders/orders';
import { lineOnSale } from '#shared/campaign/sheets';
import { type Team, teamsOf, type War } from '#shared/campaign/war';
import { isRefusal } from '#shared/engine/refusal';
import type { Profile } from '#shared/formats/profile';
import { abilitiesOfKind } from '#shared/skirmish/abilities/all';
import { promoted } from '#shared/skirmish/characters/advancement';
import { slotsOf } from '#shared/skirmish/characters/ranks';

export const isServed = (war: War, team: Team, command: Command): boolean =>
  !isRefusal(planService(war, team, command));

export const purchaseOf = (war: War, profile: Profile): CommandOf<'buy'> => ({
  type: 'buy',
  line: lineOnSale(war, profile),
});

export const careFor = (war: War, team: Team): Command[] =>
  [{ type: 'aid' } as const, ...team.units.map(({ id }) => ({ type: 'repair', unit: id }) as const)].filter((command) =>
    isServed(war, team, command),
  );

/** The ranks and traits that the turn player's pilots can have now. */
export const advancesIn = (war: War): Command[] =>
  teamsOf(war, war.seat)
    .flatMap(({ crews }) => crews)
    .flatMap(({ id, pilot }): Command[] => [
      ...(isRefusal(promoted(pilot)) ? [] : [{ type: 'promote', pilot: id } as const]),
      ...[...(pilot.traits.length < slotsOf(pilot).traits ? abilitiesOfKind('trait').keys() : [])].map(
        (rule) => ({ type: 'learn', pilot: id, rule }) as const,
      ),
    ])
    .filter((command) => !isRefusal(planOrder(war, command)));
