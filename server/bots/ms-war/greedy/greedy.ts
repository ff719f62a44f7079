import { faceOf, sideOf } from '#shared/cards/board';
import type { Copy } from '#shared/cards/copy';
import { bestBy } from '#shared/engine/collections';
import { present } from '#shared/engine/present';
import type { Board } from '#shared/ms-war/board';
import type { Command } from '#shared/ms-war/commands';
import type { MsWarTypes } from '#shared/ms-war/game';
import type { DuelPrompt } from '#shared/ms-war/play';
import type { Bot } from '../../bot';
import { defenceIn, nextAttacker } from './combat';
import { forecaster } from './forecast';
import { bestFirst, materialFromHand, materialToTake, mulliganOf, wantsMaterialFromSupply } from './materials';
import { nextDeployment, response } from './strategy';
import { bodyWorth } from './worth';

const PASS: Command = { type: 'pass' };
const pickOf = (copies: Copy[]): Command => ({ type: 'pick', cards: copies.map(({ id }) => id) });
const choose = (option: string): Command => ({ type: 'choose', option });

/** The question names the card that asks, and the longest name that it holds is that card's. */
function targetFor(board: Board, { seat, question }: DuelPrompt, among: Copy[]): Copy[] {
  const named = board.sides.flatMap(({ cards }) => Object.values(cards)).filter(({ name }) => question.includes(name));
  const effects = (bestBy(named, ({ name }) => name.length)?.abilities ?? []).flatMap((ability) =>
    ability.when !== 'always' && ability.when !== 'activated' && ability.target ? ability.effects : [],
  );
  const forecast = forecaster(board, seat);
  const gain = (copy: Copy) =>
    forecast({ seat, from: null, self: null, target: copy.id, effects }) + bodyWorth(faceOf(board, copy)) / 100;
  return [present(bestBy(among, gain), 'a target')];
}

function answer(board: Board, prompt: DuelPrompt): Command {
  const { kind, seat, moves, pick } = prompt;
  const [among, commands] = [pick?.among ?? [], moves.map(({ command }) => command)];
  switch (kind) {
    case 'mulligan':
      return pickOf(mulliganOf(board, seat, among));
    case 'first-player':
      return choose('first');
    case 'material-down':
      return choose(wantsMaterialFromSupply(board, seat) ? 'yes' : 'no');
    case 'material-up':
      return pickOf(materialFromHand(board, seat));
    case 'material-take':
      return pickOf(materialToTake(board, seat, among));
    case 'attack': {
      const opening = response(board, seat, commands);
      const attacker = opening ? undefined : nextAttacker(board, seat);
      return opening ?? (attacker ? { type: 'attack', card: attacker.id } : PASS);
    }
    case 'defend':
      return pickOf(defenceIn(board, present(board.fight, 'a battle')));
    case 'strategy':
      return nextDeployment(board, seat, commands) ?? PASS;
    case 'priority':
      return response(board, seat, commands) ?? PASS;
    case 'target':
      return pickOf(targetFor(board, prompt, among));
    case 'discard':
      return pickOf(bestFirst(board, seat, among).toReversed().slice(0, pick?.least));
    case 'search':
      return pickOf(sideOf(board, seat).zones.supply.length > 2 ? bestFirst(board, seat, among).slice(0, 1) : []);
    case 'recycle':
      return choose('yes');
    case 'manual':
      return PASS;
  }
}

/** A player's own cards can be written to undo one another for ever. Those that come with Sortie cannot. */
const mayLoop = ({ sides }: Board): boolean =>
  sides
    .flatMap(({ cards }) => Object.values(cards))
    .flatMap(({ custom, abilities }) => (custom ? abilities : []))
    .some((deed) => deed.when !== 'always' && deed.effects.some((each) => ['move', 'recycle'].includes(each.do)));

/** A bot remembers nothing, so only chance can take it out of a loop. */
const GIVES_UP = 0.02;

export const greedy: Bot<MsWarTypes> = (view, luck) => {
  const prompt = present(view.prompt, 'a prompt');
  const mayPass = prompt.moves.some(({ command }) => command.type === 'pass');
  return mayPass && mayLoop(view) && luck() < GIVES_UP ? PASS : answer(view, prompt);
};
