import { ShapeUtils, Vector2 } from 'three';
import { isRefusal } from '#shared/engine/refusal';
import type { MapPiece } from '#shared/formats/map';
import type { ScenarioWithMap } from '#shared/formats/scenario';
import { centreOf, type Point, type Point3 } from '#shared/geometry/measure';
import type { Battle } from '#shared/skirmish/battle';
import { inches } from '#shared/skirmish/figures';
import { zoneAsDrawn } from '#shared/skirmish/setup/drawn-zone';
import { onGround } from '../../table/ground';
import { objectiveDrawing, quartersDrawing, zoneDrawing } from '../../table/overlays/board';
import { arc, atHeight, cornersOf, together, type Drawing } from '../../table/overlays/drawing';
import { edgesOf } from '../../table/overlays/sight';
import { INK, sideColour } from '../../table/palette';
import { crossesItself, runAlong } from '../edits/drawing';
import { bodyOf, elevationOf, isFlat, kindOf, middleOf, rimOf, sizeOf, type Kit, type Layout } from '../edits/layout';
import { objectiveOf } from '../edits/marks';
import type { Handle } from './handle';

const closed = (corners: Point[], y: number) => [...corners, ...corners.slice(0, 1)].map((at) => atHeight(at, y));

/** A fill is a fan, so a hollow shape is cut into triangles. */
function tint(corners: Point[], y: number, colour: string, opacity: number): Drawing {
  const triangles = ShapeUtils.triangulateShape(
    corners.map(({ x, z }) => new Vector2(x, z)),
    [],
  );
  const cornersAt = (places: number[]) => places.flatMap((place) => corners[place] ?? []).map((at) => atHeight(at, y));
  return { fills: triangles.map((places) => ({ corners: cornersAt(places), colour, opacity })) };
}

/** Its footprint, a plumb line if it is raised, and the colliders of an uploaded model. */
export function pieceDrawing(piece: MapPiece, kit: Kit, colour: string): Drawing {
  const [rim, y, middle] = [rimOf(piece, kit), elevationOf(piece), middleOf(piece)];
  return together([
    { strokes: [{ points: closed(rim, y), colour }] },
    tint(rim, y, colour, isFlat(piece, kit) ? 0.22 : 0.12),
    y > 0 && { strokes: [{ points: [atHeight(middle), atHeight(middle, y)], colour, dashed: true }] },
    piece.model && { strokes: bodyOf(piece, kit).solids.flatMap((solid) => edgesOf(solid, INK.arc)) },
  ]);
}

/** The figures that a drag is changing. */
export function readout(piece: MapPiece, before: MapPiece, kit: Kit): Drawing {
  const [width, height, depth] = sizeOf(piece, kit);
  const sides = isFlat(piece, kit) ? [width, depth] : [width, depth, height];
  const up = elevationOf(piece) > 0 ? `, ${inches(elevationOf(piece))}″ up` : '';
  const text =
    `${sizeOf(before, kit)}` !== `${[width, height, depth]}`
      ? `${sides.map((side) => inches(side)).join(' × ')}″`
      : piece.rotation !== before.rotation
        ? `${Math.round(piece.rotation)}°`
        : `${piece.at.map((along) => inches(along)).join(', ')}${up}`;
  return { tags: [{ at: atHeight(middleOf(piece), elevationOf(piece) + height + 1.5), text, colour: INK.accent }] };
}

export function outlineDrawing(corners: Point[]): Drawing {
  const isSound = !crossesItself(corners.slice(0, -1)) || corners.length > 200;
  const colour = isSound ? INK.accent : INK.bad;
  const ends = [...corners.slice(-1), ...corners.slice(0, 1)];
  return together([
    { strokes: [{ points: corners.map((at) => atHeight(at)), colour }] },
    { strokes: [{ points: ends.map((at) => atHeight(at)), colour, dashed: true }] },
    { strokes: ends.map((end) => ({ points: arc(atHeight(end), 0.4), colour })) },
    isSound && corners.length > 2 && tint(corners, 0, colour, 0.18),
  ]);
}

export function runDrawing(piece: string, points: Point[], layout: Layout): Drawing {
  const strips = runAlong(kindOf({ piece, rotation: 0 }, layout.kit), points, layout);
  return together([
    { strokes: [{ points: points.map((at) => atHeight(at)), colour: INK.accent }] },
    { strokes: points.slice(-1).map((end) => ({ points: arc(atHeight(end), 0.4), colour: INK.accent })) },
    ...(isRefusal(strips) ? [] : strips.map((strip) => tint(rimOf(strip, layout.kit), 0, INK.accent, 0.22))),
  ]);
}

export function marksDrawing(scenario: ScenarioWithMap, battle: Battle): Drawing {
  const zones = scenario.sides.map((side, seat) => {
    const name = { at: atHeight(centreOf(zoneAsDrawn(side))), text: `Side ${seat + 1}`, colour: sideColour(seat) };
    return { ...zoneDrawing(zoneAsDrawn(side), seat), tags: [name] };
  });
  const terms = { ...battle.terms, objective: objectiveOf(scenario) };
  return together([
    ...zones,
    scenario.gameType === 'objective' && objectiveDrawing({ terms }),
    scenario.gameType === 'territory' && quartersDrawing(battle),
  ]);
}

export function warningDrawing(
  at: Point | undefined,
  side: ScenarioWithMap['sides'][number] | undefined,
  battle: Battle,
): Drawing {
  const corners = side && cornersOf(zoneAsDrawn(side));
  return together([
    corners && { strokes: [{ points: corners, colour: INK.bad }], fills: [{ corners, colour: INK.bad, opacity: 0.2 }] },
    at && {
      strokes: [0.5, 2.5].map((radius) => ({ points: arc(onGround(battle.terms.field, at), radius), colour: INK.bad })),
    },
  ]);
}

export const stalksDrawing = (handles: Handle[]): Drawing => ({
  strokes: handles.flatMap(({ at, stalk }) => (stalk ? [{ points: [stalk, at], colour: INK.accent }] : [])),
});

/** Where a unit would stand. */
export const spotDrawing = (at: Point3): Drawing => ({ strokes: [{ points: arc(at, 1.5), colour: INK.good }] });
