import { create } from 'zustand';
import { zonesOf } from '#shared/skirmish/setup/zones';
import { generateTable, type GeneratedTable, type ThemeId } from '#shared/skirmish/terrain/generate/generate';
import { randomId } from '../../../hangar/files';
import { commit, type Bench } from '../../bench';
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

/** Replaces every piece, as one step to undo. */
export function generate(bench: Bench, seed: string): void {
  const { scenario } = bench.desk;
  const { gameType, map } = scenario;
  const [x, z] = scenario.objective ?? [map.table.width / 2, map.table.depth / 2];
  const order = {
    table: map.table,
    theme: useGenerator.getState().theme,
    seed,
    zones: zonesOf(map.table, scenario),
    objective: gameType === 'objective' ? { x, z } : undefined,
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
