import { create } from 'zustand';
import type { ScenarioWithMap } from '#shared/formats/scenario';
import { draftTerms } from '#shared/skirmish/setup/agree';
import { zonesOf } from '#shared/skirmish/setup/zones';
import { generateTable, type GeneratedTable } from '#shared/skirmish/terrain/generate/generate';
import { waterForBoats } from '#shared/skirmish/terrain/generate/kept-water';
import type { ThemeId } from '#shared/skirmish/terrain/themes';
import { randomId } from '../../../hangar/files';
import { useHangar } from '../../../hangar/state';
import { commit, type Bench } from '../../bench';
import { objectiveOf } from '../../edits/marks';
import { SELECT, setTool } from '../../state';

const SEED_LENGTH = 6;

export const freshSeed = (): string => randomId().slice(0, SEED_LENGTH);

interface Generator {
  theme: ThemeId;
  seed: string;
  /** What the last table rolled, and the pieces that it came to. */
  last: GeneratedTable | null;
  failure: string | null;
}

export const useGenerator = create<Generator>(() => ({
  theme: 'rolled',
  seed: freshSeed(),
  last: null,
  failure: null,
}));

/** Pre-placed units and Battle Royale are left out, as checking them needs Rapier, which the page does not load. */
function waterToKeep(scenario: ScenarioWithMap) {
  const sides = scenario.sides.map((side) => ({ ...side, placed: [] }));
  const { terms } = draftTerms({ ...scenario, sides, gameType: 'deathmatch' }, useHangar.getState().stock);
  return terms ? waterForBoats(terms) : [];
}

/** Replaces every piece, as one step to undo. */
export function generate(bench: Bench, seed: string): void {
  const { scenario } = bench.desk;
  const { gameType, map } = scenario;
  const order = {
    table: map.table,
    theme: useGenerator.getState().theme,
    seed,
    zones: zonesOf(map.table, scenario),
    objective: gameType === 'objective' ? objectiveOf(scenario) : undefined,
    water: waterToKeep(scenario),
    screened: gameType === 'battle-royale',
  };
  try {
    const { terrain, sections } = generateTable(order, bench.kit);
    setTool(SELECT);
    commit(bench, { pieces: terrain, selection: [] });
    useGenerator.setState({ seed, last: { sections, terrain }, failure: null });
  } catch (error) {
    useGenerator.setState({ seed, last: null, failure: (error as Error).message });
  }
}
