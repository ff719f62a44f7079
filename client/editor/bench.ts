import { useMemo } from 'react';
import { isRefusal, type Refusal } from '#shared/engine/refusal';
import type { BattleMap, MapPiece } from '#shared/formats/map';
import type { ScenarioWithMap } from '#shared/formats/scenario';
import { notify } from '../session/session';
import { useHangar } from '../hangar/state';
import { useDesk, type Desk } from './desk';
import type { Edited } from './edits/arranging';
import { keyOf } from './edits/following';
import type { Layout } from './edits/layout';
import { selectPieces, useSelection } from './state';

/** The desk's terrain, ready to be edited. */
export interface Bench extends Layout {
  desk: Desk;
  table: BattleMap['table'];
  selection: number[];
}

export function useBench(): Bench {
  const [desk, selection] = [useDesk(), useSelection()];
  const kit = useHangar(({ stock }) => stock.terrain);
  const { table, terrain: pieces } = desk.scenario.map;
  return useMemo(() => ({ desk, selection, kit, table, pieces }), [desk, selection, kit, table, pieces]);
}

export const withTerrain = (scenario: ScenarioWithMap, terrain: MapPiece[]): ScenarioWithMap => ({
  ...scenario,
  map: { ...scenario.map, terrain },
});

/** Hands an edit to the desk as one step to undo, or says why it was refused. A bare list keeps the selection. */
export function commit(bench: Bench, edit: MapPiece[] | Edited | Refusal, merge?: string): void {
  if (isRefusal(edit)) return notify(edit.refused);
  const { pieces, selection } = Array.isArray(edit) ? { pieces: edit, selection: bench.selection } : edit;
  selectPieces(selection, pieces);
  const hasChanged = pieces.map(keyOf).join() !== bench.pieces.map(keyOf).join();
  if (hasChanged) bench.desk.change(withTerrain(bench.desk.scenario, pieces), merge);
}
