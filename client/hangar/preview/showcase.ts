import {
  ACESFilmicToneMapping,
  DirectionalLight,
  Group,
  HemisphereLight,
  Line,
  MathUtils,
  Mesh,
  type Object3D,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three';
import { miniatureLift } from '#models/miniatures/miniature';

const FIELD_OF_VIEW = 24;
const RADIANS_A_MILLISECOND = 0.0004;
/** A turn this slow looks no better at more than 30 frames a second. */
const FRAME_MILLISECONDS = 32;

/** What a showcase shows, and frees when it is done with it. */
export interface Display {
  object: Object3D;
  /** How far it reaches from the axis that it turns on, and how high. */
  reach: number;
  top: number;
  /** In degrees. */
  lookDown: number;
}

function free({ object }: Display): void {
  object.removeFromParent().traverse((part) => {
    if (part instanceof Mesh || part instanceof Line)
      for (const used of [part.geometry, part.material].flat()) used.dispose();
  });
}

function lamp(colour: string, intensity: number, ...from: [number, number, number]): DirectionalLight {
  const light = new DirectionalLight(colour, intensity);
  light.position.set(...from);
  return light;
}

/** One lit miniature on a canvas of its own. It draws only while it is on screen, and something has changed. */
export class Showcase {
  private readonly renderer = new WebGLRenderer({ antialias: true, alpha: true, powerPreference: 'low-power' });
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
  private readonly figure = new Group().rotateY(-0.5);
  private readonly scene = new Scene().add(
    this.figure,
    new HemisphereLight('#dfeaff', '#5d5648', 1.3),
    lamp('#fff0d8', 2.8, -0.8, 1.1, 1),
    lamp('#9fc4ff', 2.2, 1, 0.5, -0.9),
  );
  private readonly watchers: (ResizeObserver | IntersectionObserver)[];
  private display: Display = { object: new Group(), reach: 1, top: 1, lookDown: 0 };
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

  show(display: Display): void {
    const before = this.display;
    this.display = display;
    this.figure.add(display.object);
    // Compiled first, so that a shader which both use is kept.
    this.renderer.compile(this.scene, this.camera);
    free(before);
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
    free(this.display);
    this.renderer.dispose();
    // A browser allows only a few contexts, and would otherwise keep this one until it is collected.
    this.renderer.forceContextLoss();
    this.renderer.domElement.remove();
  }

  /** Stands back far enough for the miniature to fit, whichever way it faces. */
  private aim(): void {
    const { camera, frame } = this;
    const { reach, top } = this.display;
    const lookDown = MathUtils.degToRad(this.display.lookDown);
    camera.aspect = Math.max(1, frame.clientWidth) / Math.max(1, frame.clientHeight);
    const halfHeight = (top / 2) * Math.cos(lookDown) + reach * Math.sin(lookDown) * 0.7;
    const fitted = Math.max(halfHeight, reach / camera.aspect) / Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
    const [distance, middle] = [fitted * 1.08 + reach * 0.3, top / 2 - reach * 0.13];
    camera.position.set(0, middle + distance * Math.sin(lookDown), distance * Math.cos(lookDown));
    Object.assign(camera, { near: distance / 10, far: distance * 4 });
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
