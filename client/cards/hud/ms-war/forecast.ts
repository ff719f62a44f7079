import { cardsIn, locate, nameOf, SEATS } from '#shared/cards/board';
import type { CopyId } from '#shared/cards/copy';
import type { Table } from '#shared/engine/game';
import { isRefusal, type Refusal } from '#shared/engine/refusal';
import type { Card } from '#shared/formats/ms-war-card';
import { type Board, ZONES } from '#shared/ms-war/board';
import type { Command } from '#shared/ms-war/commands';
import { machine } from '#shared/ms-war/machine';
import type { DuelState } from '#shared/ms-war/play';
import type { DuelView } from '#shared/ms-war/view';

export interface Forecast {
  /** Whose cards are destroyed, and which. */
  losses: { seat: number; name: string }[];
  /** By seat: War Experience gained, and cards lost from the Supply Base. */
  experience: number[];
  supplyLost: number[];
  winners: number[] | null;
  /** It stopped short, at a choice or a manual card. */
  isOpen: boolean;
}

/** Stands in for every card that this seat cannot see. No real card has an empty number. */
const BLANK: Card = {
  number: '',
  name: '',
  type: 'event',
  corps: '',
  cost: 0,
  keywords: [],
  abilities: [],
  manual: false,
};

const UNASKED: Table = {
  dice: { roll: () => [] },
  shuffle: (items) => [...items],
  asksEverything: () => false,
  stopsOf: () => [],
};

function bothPassing({ sides, turn, seat, phase, attacked, fight, chain, result }: Board): DuelState {
  const board = structuredClone({ sides, turn, seat, phase, attacked, fight, chain, result });
  const all = board.sides.flatMap(({ zones }) => ZONES.flatMap((zone) => zones[zone]));
  for (const laid of all) laid.card ??= BLANK.number;
  for (const side of board.sides) {
    side.cards[BLANK.number] = { ...BLANK, custom: false };
    side.passing = 'turn-end';
  }
  return { ...board, stack: [], nextId: Math.max(...all.map(({ id }) => id)) + 1, shown: [] };
}

/** Which cards are discarded or searched for makes no difference to a battle. */
function anyAnswer(state: DuelState): Command | undefined {
  const prompt = machine.promptOf(state);
  if ((prompt?.kind !== 'discard' && prompt?.kind !== 'search') || !prompt.pick) return undefined;
  return { type: 'pick', cards: prompt.pick.among.slice(0, prompt.pick.least).map(({ id }) => id) };
}

/** How the battle ends if nobody adds to it, found by playing it out under the rules. Null while a card is resolving. */
export function forecast(view: DuelView, defenders: CopyId[]): Forecast | Refusal | null {
  const { fight, prompt } = view;
  if (!fight || (prompt?.kind !== 'defend' && prompt?.kind !== 'priority')) return null;
  const state = bothPassing(view);
  const isDefending = prompt.kind === 'defend';
  const at = isDefending ? 'defend' : 'window';
  state.stack.push({ kind: 'battle', at, attacker: fight.attacker, waiting: [...fight.defenders] });
  const events = machine.run(state, UNASKED, isDefending ? { type: 'pick', cards: defenders } : undefined);
  if (isRefusal(events)) return events;
  for (let answer = anyAnswer(state); answer; answer = anyAnswer(state)) machine.run(state, UNASKED, answer);

  const fighters = [fight.attacker, ...fight.defenders, ...defenders].flatMap((id) => locate(view, id) ?? []);
  const isLost = (id: CopyId) => locate(state, id)?.zone === 'dry-dock';
  return {
    losses: fighters
      .filter(({ laid, zone }) => zone !== 'dry-dock' && isLost(laid.id))
      .map(({ laid }) => ({ seat: laid.seat, name: nameOf(view, laid) })),
    experience: SEATS.map((seat) => (state.sides[seat]?.experience ?? 0) - (view.sides[seat]?.experience ?? 0)),
    supplyLost: SEATS.map((seat) => cardsIn(view, seat, 'supply').length - cardsIn(state, seat, 'supply').length),
    winners: state.result?.winners ?? null,
    isOpen: state.stack.length > 0,
  };
}
