import { ArrowDown, ArrowDownToLine, ArrowUp, ClipboardPaste, Copy, CopyPlus, Expand } from 'lucide-react';
import { FlipHorizontal2, FlipVertical2, Redo2, RefreshCw, RotateCcw, RotateCw, Shrink } from 'lucide-react';
import { SquareDashed, Trash2, Undo2, type LucideIcon } from 'lucide-react';
import { range } from '#shared/engine/collections';
import { useFocus } from '../battle/focus';
import { commit, useBench, type Bench } from './bench';
import { copied, duplicated, pasted, raised, removed, scaled, settled, turned } from './edits/arranging';
import { isFlat, piecesAt } from './edits/layout';
import { halfMirrored, mirrored, type Mirror } from './edits/mirroring';
import { SELECT, selectPieces, setTool, useEditor } from './state';

export interface Command {
  label: string;
  icon: LucideIcon;
  /** As it is shown, such as "Ctrl+D". */
  key?: string;
  enabled: boolean;
  run(): void;
}

export const TURN_STEP = 15;
const LIFT_STEP = 0.5;
const GROWTH = 1.1;

const MIRRORS = {
  width: { icon: FlipHorizontal2, words: 'left to right' },
  depth: { icon: FlipVertical2, words: 'end to end' },
  turn: { icon: RefreshCw, words: 'by a half turn' },
};

function paste(bench: Bench): void {
  const middle = { x: bench.table.width / 2, z: bench.table.depth / 2 };
  commit(bench, pasted(bench, useEditor.getState().clipboard, useFocus.getState().pointer ?? middle));
}

function selectAll({ pieces }: Bench): void {
  setTool(SELECT);
  selectPieces(range(pieces.length), pieces);
}

/** What both the keys and the buttons do. */
export function commandsFor(bench: Bench) {
  const { desk, selection, pieces, kit } = bench;
  const command = (label: string, icon: LucideIcon, key: string, enabled: boolean, run: () => void): Command => ({
    label,
    icon,
    ...(key && { key }),
    enabled,
    run,
  });
  const any = selection.length > 0;
  const edit = (
    label: string,
    icon: LucideIcon,
    key: string,
    make: () => Parameters<typeof commit>[1],
    enabled = any,
  ) => command(label, icon, key, enabled, () => commit(bench, make()));
  const solid = piecesAt(bench, selection).filter((piece) => !isFlat(piece, kit));
  const mirror = (way: Mirror) =>
    edit(`Add a mirrored copy, ${MIRRORS[way].words}`, MIRRORS[way].icon, '', () => mirrored(bench, selection, way));
  const half = (way: Mirror) =>
    edit(
      `Mirror the ${any ? 'selected' : 'fuller'} half of the table, ${MIRRORS[way].words}`,
      MIRRORS[way].icon,
      '',
      () => halfMirrored(bench, selection, way),
      pieces.length > 0,
    );
  return {
    undo: command('Undo', Undo2, 'Ctrl+Z', desk.undo !== null, () => desk.undo?.()),
    redo: command('Redo', Redo2, 'Ctrl+Shift+Z', desk.redo !== null, () => desk.redo?.()),
    selectAll: command('Select all', SquareDashed, 'Ctrl+A', pieces.length > 0, () => selectAll(bench)),
    turnLeft: edit('Turn left', RotateCcw, 'Q', () => turned(bench, selection, TURN_STEP)),
    turnRight: edit('Turn right', RotateCw, 'E', () => turned(bench, selection, -TURN_STEP)),
    grow: edit('Larger', Expand, ']', () => scaled(bench, selection, GROWTH)),
    shrink: edit('Smaller', Shrink, '[', () => scaled(bench, selection, 1 / GROWTH)),
    raise: edit('Raise', ArrowUp, 'R', () => raised(bench, selection, LIFT_STEP), solid.length > 0),
    lower: edit(
      'Lower',
      ArrowDown,
      'F',
      () => raised(bench, selection, -LIFT_STEP),
      solid.some(({ elevation }) => elevation),
    ),
    settle: edit('Set on what is below', ArrowDownToLine, 'B', () => settled(bench, selection), solid.length > 0),
    duplicate: edit('Duplicate', CopyPlus, 'Ctrl+D', () => duplicated(bench, selection)),
    copy: command('Copy', Copy, 'Ctrl+C', any, () => useEditor.setState({ clipboard: copied(bench, selection) })),
    paste: command('Paste', ClipboardPaste, 'Ctrl+V', useEditor.getState().clipboard.length > 0, () => paste(bench)),
    delete: edit('Delete', Trash2, 'Delete', () => ({ pieces: removed(bench, selection), selection: [] })),
    mirrorWidth: mirror('width'),
    mirrorDepth: mirror('depth'),
    mirrorTurn: mirror('turn'),
    mirrorHalfWidth: half('width'),
    mirrorHalfDepth: half('depth'),
    mirrorHalfTurn: half('turn'),
  };
}

export type Commands = ReturnType<typeof commandsFor>;

export function useCommands(): Commands {
  useEditor(({ clipboard }) => clipboard);
  return commandsFor(useBench());
}
