import { InvalidArgumentError, Option, type Command } from 'commander';
import type { ShieldSize } from '#shared/formats/profile';
import type { Cover, Pool } from '#shared/skirmish/attack/attack';
import { SHIELDS } from '#shared/skirmish/attack/shields';
import { decimal, isWholeIn } from './arguments';
import { jsonOption, print, type OutputOptions } from './output';

const COVERS: Cover[] = ['unobstructed', 'in-cover', 'obstructed'];
const MOST_ARMOUR_DICE = 10;
const ARMOUR_FORM = `0 to ${MOST_ARMOUR_DICE} dice and a target from 2 to 6, such as 2/5`;

export interface OddsOptions {
  weapon: string;
  armour: Pool;
  shield?: ShieldSize;
  cover: Cover;
  outOfRange?: boolean;
  flank?: boolean;
  elevated?: boolean;
}

/** The book writes a target as 5+, so the plus is let through. */
function armour(text: string): Pool {
  const [dice = NaN, on = NaN, ...extra] = text
    .replace(/\+\s*$/, '')
    .split('/')
    .map(decimal);
  if (isWholeIn(dice, 0, MOST_ARMOUR_DICE) && isWholeIn(on, 2, 6) && extra.length === 0) return { dice, on };
  throw new InvalidArgumentError(`Give ${ARMOUR_FORM}.`);
}

export function addOdds(program: Command): void {
  program
    .command('odds')
    .description('work out the exact odds of one Shoot action')
    .requiredOption('--weapon <id>', 'a ranged weapon from "sortie list weapons", such as beam-rifle')
    .requiredOption('--armour <dice/target>', `the target’s Armour: ${ARMOUR_FORM}`, armour)
    .addOption(new Option('--shield <size>', 'the target’s shield').choices(Object.keys(SHIELDS)))
    .addOption(new Option('--cover <cover>', 'the target’s cover').choices(COVERS).default('in-cover'))
    .option('--out-of-range', 'the target is outside the weapon’s range')
    .option('--flank', 'the shot comes from outside the target’s arc, where its shield is no use')
    .option('--elevated', 'the shot comes from high ground')
    .addOption(jsonOption())
    .action(async (options: OddsOptions & OutputOptions) => {
      const { oddsReport } = await import('./reports/odds');
      print(oddsReport(options), options);
    });
}
