import {
  ACESFilmicToneMapping,
  type BufferGeometry,
  DirectionalLight,
  HemisphereLight,
  MathUtils,
  Mesh,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { buildBase, buildMiniature, buildTurret, miniatureLift, miniatureMaterial } from '#models/miniatures/miniature';
import type { Exhibit } from './exhibit';

const FIELD_OF_VIEW = 24;
const LOOK_DOWN = MathUtils.degToRad(14);
const RADIANS_A_MILLISECOND = 0.0004;
/** A turn this slow looks no better at more than 30 frames a second. */
const FRAME_MILLISECONDS = 32;
const RIM = '#39424f';

function sculpted({ design, size, condition, ground }: Exhibit): BufferGeometry {
  const base = buildBase(design, size, { rim: RIM, side: 0, ground, group: 0 });
  const parts = [buildMiniature(design, size, condition), buildTurret(design, size), base];
  return mergeGeometries(parts.filter((part) => part !== null));
}

/** How far a geometry reaches from the axis that it turns on, and how high. */
function extentOf({ attributes: { position } }: BufferGeometry): { reach: number; top: number } {
  let [reach, top] = [0, 0];
  for (let index = 0; position && index < position.count; index++) {
    reach = Math.max(reach, Math.hypot(position.getX(index), position.getZ(index)));
    top = Math.max(top, position.getY(index));
  }
  return { reach, top };
}

function lamp(colour: string, intensity: number, ...from: [number, number, number]): DirectionalLight {
  const light = new DirectionalLight(colour, intensity);
  light.position.set(...from);
  return light;
}

/** One lit miniature on a canvas of its own. It draws only while it is on screen, and something has changed. */
export class Showcase {
  private readonly renderer = new WebGLRenderer({ antialias: true, alpha: true, powerPreference: 'low-power' });
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 0.5, 200);
  private readonly figure = new Mesh(undefined, miniatureMaterial()).rotateY(-0.5);
  private readonly scene = new Scene().add(
    this.figure,
    new HemisphereLight('#dfeaff', '#5d5648', 1.3),
    lamp('#fff0d8', 2.8, -0.8, 1.1, 1),
    lamp('#9fc4ff', 2.2, 1, 0.5, -0.9),
  );
  private readonly watchers: (ResizeObserver | IntersectionObserver)[];
  private extent = { reach: 1, top: 1 };
  private turning = false;
  private onScreen = false;
  private request = 0;
  private turnedAt = 0;

  constructor(private readonly frame: HTMLElement) {
    this.renderer.toneMapping = ACESFilmicToneMapping;
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.domElement.addEventListener('webglcontextrestored', () => this.redraw());
    frame.append(this.renderer.domElement);
    this.watchers = [
      new ResizeObserver(() => {
        this.renderer.setSize(frame.clientWidth, frame.clientHeight, false);
        this.aim();
      }),
      new IntersectionObserver((entries) => {
        this.onScreen = entries.at(-1)?.isIntersecting ?? false;
        this.redraw();
      }),
    ];
    for (const watcher of this.watchers) watcher.observe(frame);
  }

  show(exhibit: Exhibit): void {
    this.figure.geometry.dispose();
    this.figure.geometry = sculpted(exhibit);
    this.extent = extentOf(this.figure.geometry);
    this.aim();
  }

  turn(radians: number): void {
    this.figure.rotation.y += radians;
    this.redraw();
  }

  keepTurning(turning: boolean): void {
    this.turning = turning;
    this.redraw();
  }

  dispose(): void {
    cancelAnimationFrame(this.request);
    for (const watcher of this.watchers) watcher.disconnect();
    for (const resource of [this.figure.geometry, this.figure.material, this.renderer]) resource.dispose();
    // A browser allows only a few contexts, and would otherwise keep this one until it is collected.
    this.renderer.forceContextLoss();
    this.renderer.domElement.remove();
  }

  /** Stands back far enough for the miniature to fit, whichever way it faces. */
  private aim(): void {
    const { camera, frame } = this;
    const { reach, top } = this.extent;
    camera.aspect = Math.max(1, frame.clientWidth) / Math.max(1, frame.clientHeight);
    const halfHeight = (top / 2) * Math.cos(LOOK_DOWN) + reach * Math.sin(LOOK_DOWN) * 0.7;
    const fitted = Math.max(halfHeight, reach / camera.aspect) / Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
    const [distance, middle] = [fitted * 1.08 + reach * 0.3, top / 2 - reach * 0.13];
    camera.position.set(0, middle + distance * Math.sin(LOOK_DOWN), distance * Math.cos(LOOK_DOWN));
    camera.lookAt(0, middle, 0);
    camera.updateProjectionMatrix();
    this.redraw();
  }

  /** A tab in the background gets no animation frames, so it stops there too. */
  private redraw(): void {
    if (this.onScreen) this.request ||= requestAnimationFrame((now) => this.draw(now));
  }

  private draw(now: number): void {
    this.request = 0;
    if (this.turning) {
      this.redraw();
      if (now - this.turnedAt < FRAME_MILLISECONDS) return;
      this.figure.rotation.y += Math.min(now - this.turnedAt, 4 * FRAME_MILLISECONDS) * RADIANS_A_MILLISECOND;
      this.turnedAt = now;
    }
    // A night battle leaves this raised.
    miniatureLift.value = 0.08;
    this.renderer.render(this.scene, this.camera);
  }
}
