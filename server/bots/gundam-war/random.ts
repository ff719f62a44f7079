import { present } from '#shared/engine/present';
import { type Sortie, sortieOptions, whyNotSortie } from '#shared/gundam-war/battle/sortie';
import type { Command } from '#shared/gundam-war/commands';
import type { GundamWarTypes } from '#shared/gundam-war/game';
import { surveyOf } from '#shared/gundam-war/survey';
import type { Bot } from '../bot';
import { pickedAtRandom } from '../cards/picking';
import { oneOf, shuffled } from '../luck';

export const random: Bot<GundamWarTypes> = (view, luck): Command => {
  const { kind, seat, moves, pick } = present(view.prompt, 'a prompt');
  if (pick) return { type: 'pick', cards: pickedAtRandom(pick, luck) };
  // There are three ways to pass, two of which would have it sit out most of the game.
  if (kind !== 'attack' && kind !== 'defend')
    return oneOf(
      luck,
      moves.filter(({ command }) => !('until' in command) || luck() < 0.1),
    ).command;
  const [survey, sortie]: [ReturnType<typeof surveyOf>, Sortie] = [surveyOf(view), { space: [], earth: [] }];
  for (const { unit, areas } of shuffled(luck, sortieOptions(survey, seat))) {
    const area = oneOf(luck, [...areas, 'home'] as const);
    if (area !== 'home') sortie[area].push(unit.id);
  }
  return whyNotSortie(survey, seat, sortie) ? { type: 'pass' } : { type: 'sortie', ...sortie };
};
