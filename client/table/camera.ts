import type { CameraControlsImpl } from '@react-three/drei';
import { invalidate } from '@react-three/fiber';
import { Vector3 } from 'three';
import { centreOf, radians, type Point } from '#shared/geometry/measure';
import { forceOf } from '#shared/skirmish/units';
import { focus, useFocus } from '../battle/focus';
import { useSession } from '../session/session';
import { useSettings } from '../session/settings';
import { shownBattle } from '../battle/stage';

export const FIELD_OF_VIEW = 30;
const HOME_TILT = radians(39);
/** Pixels along each side of the canvas that the panels are likely to cover. */
const covered = (across: number, tilted: boolean) => ({
  across,
  left: across > 700 ? (tilted ? 250 : 300) : 0,
  right: across >= 1200 ? (tilted ? 260 : 300) : 70,
  topAndBottom: 190,
});

let controls: CameraControlsImpl | null = null;
/** The editor's table has a box of its own, with corner A at the top left. A battle's fills the window, under the panels. */
let box: HTMLElement | null = null;

/** How the whole table was last framed, and where that put the camera. */
let framed: { tilt: number; position: Vector3 } | null = null;

/** The window's, unless the rules are open beside it. */
const boardWidth = () => document.querySelector('.board')?.clientWidth ?? innerWidth;

const roomFor = (tilted: boolean) =>
  box
    ? { across: box.clientWidth, down: box.clientHeight, left: 45, right: 85, topAndBottom: 110 }
    : { down: innerHeight, ...covered(boardWidth(), tilted) };

/** Whether the next move glides. One that jumps announces nothing, so its frame is asked for here. */
export function glides(): boolean {
  invalidate();
  return !useSettings.getState().reducedMotion;
}

/** From behind this player's own zone. */
function homeAzimuth(): number {
  const battle = shownBattle();
  const seat = Math.max(0, useSession.getState().table?.seats.findIndex(({ mine }) => mine) ?? 0);
  return centreOf(forceOf(battle, seat).zone).z < battle.terms.field.depth / 2 ? Math.PI : 0;
}

function frameTable(tilt: number, glide: boolean): void {
  // Leaving an eye view puts the camera back where it was, so that has to come first.
  if (useFocus.getState().eyeView) return focus({ eyeView: false });
  const { width, depth } = shownBattle().terms.field;
  const { across, down, left, right, topAndBottom } = roomFor(tilt > 0);
  const focalLength = down / 2 / Math.tan(radians(FIELD_OF_VIEW / 2));
  // The near edge looms largest, so it is the one that has to fit across.
  const away = Math.max(
    (focalLength * width) / (across - left - right) + (Math.sin(tilt) * depth) / 2,
    (focalLength * depth * (0.15 + 0.85 * Math.cos(tilt))) / (down - topAndBottom),
  );
  const azimuth = box ? 0 : homeAzimuth();
  const [aside, nearer] = [((right - left) / 2 / focalLength) * away, Math.sin(tilt) * depth * 0.12];
  controls?.normalizeRotations();
  void controls?.moveTo(width / 2 + Math.cos(azimuth) * aside, 0, depth / 2 + Math.cos(azimuth) * nearer, glide);
  void controls?.rotateTo(azimuth, tilt, glide);
  void controls?.dollyTo(away, glide);
  framed = controls && { tilt, position: controls.getPosition(new Vector3()) };
}

/** The moves that keys and buttons ask of the camera. */
export const camera = {
  mount(mounted: CameraControlsImpl | null): void {
    const isNew = mounted !== null && mounted !== controls;
    controls = mounted;
    if (isNew) frameTable(HOME_TILT, false);
  },
  frameIn(element: HTMLElement | null): void {
    box = element;
  },
  /** A battle's room has changed. A camera that the player has moved stays where it is. */
  refit(): void {
    if (!box && framed && controls?.getPosition(new Vector3()).equals(framed.position))
      frameTable(framed.tilt, glides());
  },
  home: (): void => frameTable(HOME_TILT, glides()),
  top: (): void => frameTable(0, glides()),
  lookAt: ({ x, z }: Point): void => void controls?.moveTo(x, 0, z, glides()),
  orbit: (degrees: number, tilt = 0): void => void controls?.rotate(radians(degrees), radians(tilt), glides()),

  /** A positive share goes closer. */
  zoom(share: number): void {
    if (useFocus.getState().eyeView) void controls?.zoom(controls.camera.zoom * share, glides());
    else void controls?.dolly(controls.distance * share, glides());
  },

  /** In shares of the distance to the table, so that it feels the same at any zoom. */
  pan(right: number, forward: number): void {
    if (!controls || useFocus.getState().eyeView) return;
    void controls.truck(right * controls.distance, 0, glides());
    void controls.forward(forward * controls.distance, glides());
  },

  /** The table heading of "up the screen". */
  heading: (): number => 180 + ((controls?.azimuthAngle ?? 0) * 180) / Math.PI,
};
