import { planService } from '#shared/campaign/bases/services';
import type { Command } from '#shared/campaign/commands';
import { legalOrders, planOrder } from '#shared/campaign/orders/orders';
import type { CampaignPrompt, CampaignView } from '#shared/campaign/play';
import { placesFor } from '#shared/campaign/setup';
import { findTeam, type Id, type Team, teamsAt } from '#shared/campaign/war';
import { cachedByIdentity } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import type { Tile } from '#shared/formats/campaign-map';

// All that the page offers is checked by the referee's own functions.

export function whyNot(view: CampaignView, prompt: CampaignPrompt | null, command: Command): string | undefined {
  const visitor = prompt?.kind === 'base' ? findTeam(view, prompt.team) : undefined;
  if (!visitor && prompt?.kind !== 'orders') return 'That can be done only in your own turn, between battles.';
  const plan = visitor ? planService(view, visitor, command) : planOrder(view, command);
  return isRefusal(plan) ? plan.refused : undefined;
}

export const ordersIn = cachedByIdentity(legalOrders);

/** The Team that a press on a tile is about. A prompt may name its own. */
export function actingTeam(view: CampaignView, prompt: CampaignPrompt | null, selected: Id | null): Team | undefined {
  if (prompt?.kind === 'retreat' || prompt?.kind === 'base') return findTeam(view, prompt.team);
  if (prompt?.kind === 'place') return findTeam(view, prompt.teams.find((id) => id === selected) ?? prompt.teams[0]);
  return findTeam(view, selected);
}

export interface LitTile {
  at: Tile;
  kind: 'move' | 'attack';
  verb: string;
  /** An attack has none, as it needs a second press. */
  command?: Command;
}

export function litTiles(view: CampaignView, prompt: CampaignPrompt | null, team: Team | undefined): LitTile[] {
  const going = (type: 'place' | 'retreat' | 'move', verb: string, to: Tile): LitTile[] =>
    team ? [{ at: to, kind: 'move', verb, command: { type, team: team.id, to } }] : [];
  if (!team || prompt?.seat !== team.seat) return [];
  if (prompt.kind === 'place') return placesFor(view, team).flatMap((tile) => going('place', 'Place at', tile));
  if (prompt.kind === 'retreat') return prompt.tiles.flatMap((tile) => going('retreat', 'Retreat to', tile));
  if (prompt.kind !== 'orders') return [];
  const own = ordersIn(view).filter((order) => 'team' in order && order.team === team.id);
  const attacks = own.flatMap((order) =>
    'at' in order && teamsAt(view, order.at).some(({ seat }) => seat !== team.seat) ? [order.at] : [],
  );
  return [
    ...own.flatMap((order) => (order.type === 'move' ? going('move', 'Move to', order.to) : [])),
    ...[...new Map(attacks.map((at) => [`${at}`, at])).values()].map((at): LitTile => ({
      at,
      kind: 'attack',
      verb: 'Attack',
    })),
  ];
}
