import { InvalidArgumentError, type Command } from 'commander';
import type { Pose } from '#shared/geometry/measure';
import { decimal } from './arguments';
import { jsonOption, print, type OutputOptions } from './output';

const MOST_DEGREES = 3600;

export type Position = Omit<Pose, 'y'>;

export interface SightOptions {
  from: Position;
  to: Position;
}

function position(text: string): Position {
  const [x = NaN, z = NaN, facing = NaN, ...extra] = text.split(',').map(decimal);
  if (![x, z, facing].every(Number.isFinite) || extra.length > 0) {
    throw new InvalidArgumentError('Give three numbers, X,Z,FACING, such as 24,10.5,90.');
  }
  if (Math.abs(facing) > MOST_DEGREES) {
    throw new InvalidArgumentError(`Give a facing from -${MOST_DEGREES} to ${MOST_DEGREES} degrees.`);
  }
  return { x, z, facing };
}

export function addSight(program: Command): void {
  program
    .command('sight')
    .description('rule on sight and cover between two standard suits')
    .argument('<map>', 'a map or scenario file, or a name from "sortie list maps"')
    .requiredOption('--from <x,z,facing>', 'the suit that looks: inches from a corner, then degrees', position)
    .requiredOption('--to <x,z,facing>', 'its target; a facing of 0 looks along +z, and 90 along +x', position)
    .addOption(jsonOption())
    .action(async (map: string, options: SightOptions & OutputOptions) => {
      const { sightReport } = await import('./reports/sight');
      print(await sightReport(map, options), options);
    });
}
