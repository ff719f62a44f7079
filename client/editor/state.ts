import { useMemo } from 'react';
import { create } from 'zustand';
import type { MapPiece } from '#shared/formats/map';
import type { ScenarioWithMap } from '#shared/formats/scenario';
import type { Point } from '#shared/geometry/measure';
import { useDesk } from './desk';
import { followed } from './edits/following';
import type { Template } from './edits/layout';

/** What a click on the table does. In an outline or a run, `piece` is the id of a kind. */
export type Tool =
  | { kind: 'select' }
  | { kind: 'place'; piece: Template }
  | { kind: 'outline'; piece: string }
  | { kind: 'run'; piece: string }
  | { kind: 'suit' }
  | { kind: 'unit'; side: number; unit: number };

/** For trying out the table. It is never saved. */
export interface TestSuit extends Point {
  number: number;
  facing: number;
}

interface Editor {
  tool: Tool;
  /** Places in the list `among`, which may be out of date. Read it through `useSelection`. */
  selected: { places: number[]; among: MapPiece[] };
  snapping: boolean;
  /** Taps add to the selection, and a finger draws a box, as Shift does. */
  selectingSeveral: boolean;
  /** A spot, or a side's zone, that a warning is about. */
  pointedOut: { at?: Point | undefined; side?: number | undefined } | null;
  suits: TestSuit[];
  /** The scenario as a drag would leave it. Only the table shows this. */
  draft: ScenarioWithMap | null;
  /** The corners so far of an outline or a run. */
  path: Point[];
  clipboard: MapPiece[];
}

export const SELECT: Tool = { kind: 'select' };

/** Snapping and the clipboard go on to the next table. */
export const FRESH_TABLE = {
  tool: SELECT,
  selected: { places: [], among: [] },
  selectingSeveral: false,
  pointedOut: null,
  suits: [],
  draft: null,
  path: [],
} satisfies Partial<Editor>;

export const useEditor = create<Editor>(() => ({ ...FRESH_TABLE, snapping: true, clipboard: [] }));

export const setTool = (tool: Tool): void => useEditor.setState({ tool, path: [] });

export const selectPieces = (places: number[], among: MapPiece[]): void =>
  useEditor.setState({ selected: { places, among } });

export const pointOut = (pointedOut: Editor['pointedOut']): void => useEditor.setState({ pointedOut });

/** The places of the selected pieces in the desk's terrain, as it is now. */
export function useSelection(): number[] {
  const { terrain } = useDesk().scenario.map;
  const { places, among } = useEditor(({ selected }) => selected);
  return useMemo(() => followed(places, among, terrain), [places, among, terrain]);
}
