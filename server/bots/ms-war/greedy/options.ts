import { faceOf, locate, opponentOf } from '#shared/cards/board';
import { bestBy, sum, unique } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import { present } from '#shared/engine/present';
import type { Deed, Trigger } from '#shared/formats/ms-war-card';
import { type Board, type Laid, suitsOf } from '#shared/ms-war/board';
import type { Command } from '#shared/ms-war/commands';
import { fitting, holds } from '#shared/ms-war/filters';
import { selfOf } from '#shared/ms-war/strength';
import { type Forecast, forecaster, type Pending } from './forecast';
import { battlefieldWorth, bodyWorth, CARD_IN_HAND } from './worth';

/** One thing to spend Materials on. */
export interface Option {
  command: Command;
  /** The card that it uses, which no other option can use as well. */
  card: number;
  cost: number;
  /** Net of the card, but not of the Materials. */
  gain: number;
}

export const laidAt = (board: Board, id: number | undefined): Laid => present(locate(board, id), 'a card').laid;

const deedsOf = (board: Board, laid: Laid, when: Trigger, seat = laid.seat): Deed[] =>
  faceOf(board, laid).abilities.filter((deed): deed is Deed => deed.when === when && holds(board, seat, deed.if));

/** A card's abilities for a moment, each with the target that its player would pick. */
function triggered(board: Board, forecast: Forecast, laid: Laid, when: Trigger, seat = laid.seat): Pending[] {
  return deedsOf(board, laid, when, seat).map(({ effects, target }) => {
    const aimedAt = (id: number | null): Pending => ({ seat, from: null, self: laid.id, target: id, effects });
    const aimed = (target ? fitting(board, seat, target) : []).map(({ id }) => aimedAt(id));
    return bestBy(aimed, forecast) ?? aimedAt(null);
  });
}

/** A new Battlefield ends the old one, and works for both players for some turns. */
function battlefieldGain(board: Board, forecast: Forecast, laid: Laid): number {
  const { seat } = laid;
  const replaced = board.sides
    .flatMap(({ zones }) => zones.battlefield)
    .flatMap((old): Pending[] => [
      { seat, from: null, self: null, target: old.id, effects: [{ do: 'destroy', on: 'target' }] },
      ...triggered(board, forecast, old, 'destroyed'),
    ]);
  const round = [opponentOf(seat), seat].flatMap((each) => triggered(board, forecast, laid, 'turn-start', each));
  return battlefieldWorth(board, seat, faceOf(board, laid)) + forecast(...replaced) + forecast(...round, ...round);
}

function permanentGain(board: Board, forecast: Forecast, laid: Laid): number {
  const card = faceOf(board, laid);
  if (card.type === 'battlefield') return battlefieldGain(board, forecast, laid);
  const flies = card.type === 'pilot' && !card.keywords.includes('dock-pilot');
  const pilots = fitting(board, laid.seat, { side: 'own', type: 'pilot' }).filter(
    (pilot) => !faceOf(board, pilot).keywords.includes('dock-pilot'),
  );
  const upkeep = triggered(board, forecast, laid, 'turn-start');
  const harm = upkeep.length > 0 ? Math.min(0, forecast(...upkeep, ...upkeep)) : 0;
  return flies && pilots.length >= suitsOf(board, laid.seat).length ? 0 : bodyWorth(card) + harm;
}

/** A card that would otherwise wait in the hand costs little to play. */
const DEPLOYED_CARD = 0.7;

function optionOf(board: Board, seat: Seat, forecast: Forecast, command: Command): Option[] {
  if (command.type !== 'play' && command.type !== 'upgrade' && command.type !== 'activate') return [];
  const laid = laidAt(board, command.card);
  const card = faceOf(board, laid);
  const option = (cost: number, gain: number) => [{ command, card: laid.id, cost, gain }];
  const linked = (deeds: Deed[]) =>
    forecast({
      seat,
      from: null,
      self: selfOf(laid),
      target: command.target ?? null,
      effects: deeds.flatMap(({ effects }) => effects),
    });
  if (command.type === 'activate') {
    // Without an ability it is a manual card's text, which a bot cannot read.
    const deed = card.abilities[command.ability ?? -1];
    return deed?.when === 'activated' ? option(deed.cost, linked([deed]) - 0.2) : [];
  }
  if (card.type === 'event') return option(card.cost, linked(deedsOf(board, laid, 'played')) - CARD_IN_HAND);
  const arrival = forecast(...triggered(board, forecast, laid, 'played')) - DEPLOYED_CARD;
  if (command.type === 'play') return option(card.cost, permanentGain(board, forecast, laid) + arrival);
  const old = faceOf(board, laidAt(board, command.target));
  return option(card.cost - old.cost, bodyWorth(card) - bodyWorth(old) + arrival);
}

/** Those of some commands that play or activate a card, and are worth it if Materials are to spare. */
export function optionsAmong(board: Board, seat: Seat, commands: Command[]): Option[] {
  if (commands.every(({ type }) => type === 'pass')) return [];
  const forecast = forecaster(board, seat);
  return commands.flatMap((command) => optionOf(board, seat, forecast, command)).filter(({ gain }) => gain > 0);
}

const gainOf = (plan: Option[]): number => sum(plan.map(({ gain }) => gain));

/** The options that gain most for some Materials, using each card once. */
export function bestPlan(options: Option[], materials: number): Option[] {
  let byBudget: Option[][] = Array.from({ length: materials + 1 }, () => []);
  for (const card of unique(options.map((option) => option.card))) {
    const ways = options.filter((option) => option.card === card);
    const before = byBudget;
    byBudget = before.map((without, budget) => {
      const affordable = ways.filter(({ cost }) => cost <= budget);
      const plans = affordable.map((way) => [...(before[budget - way.cost] ?? []), way]);
      return bestBy([without, ...plans], gainOf) ?? without;
    });
  }
  return byBudget[materials] ?? [];
}
