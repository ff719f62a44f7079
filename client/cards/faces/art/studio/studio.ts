import {
  ACESFilmicToneMapping,
  DirectionalLight,
  HemisphereLight,
  Mesh,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three';
import { miniatureLift, miniatureMaterial } from '#models/miniatures/miniature';
import { Chance } from '#models/scenery/chance';
import { lighter, mix } from '../../colours';
import { pause } from '../../turns';
import { type Art, type Machine, PICTURE } from '../art';
import { moodOf } from '../mood';
import { modelOf } from './casting';
import { frame } from './framing';

const ASPECT = PICTURE.width / PICTURE.height;

/** One renderer, one shader and one draw call a picture. Making it throws without WebGL. */
export class Studio {
  private readonly renderer = new WebGLRenderer({
    antialias: true,
    alpha: true,
    preserveDrawingBuffer: true,
    powerPreference: 'low-power',
  });
  private readonly camera = new PerspectiveCamera(36, ASPECT, 0.5, 60);
  private readonly material = miniatureMaterial();
  private readonly air = new HemisphereLight('#ffffff', '#2a2630', 0.9);
  private readonly key = new DirectionalLight('#ffffff', 3);
  private readonly rim = new DirectionalLight('#ffffff', 7);
  private readonly kicker = new DirectionalLight('#ffffff', 4);
  private readonly scene = new Scene().add(this.air, this.key, this.rim, this.kicker);

  constructor() {
    this.renderer.debug.checkShaderErrors = false;
    this.renderer.toneMapping = ACESFilmicToneMapping;
    this.material.setValues({ roughness: 0.42, metalness: 0.2 });
  }

  /** Null while the browser has taken the context away. */
  async photograph(art: Art, machine: Machine, width: number): Promise<HTMLCanvasElement | null> {
    const { renderer, scene, camera } = this;
    const model = await modelOf(machine, art.tint, art.seed);
    const mesh = new Mesh(model.geometry, this.material);
    const side = this.light(art);
    frame(
      camera,
      mesh,
      model,
      new Chance(`shot ${art.seed}`),
      side,
      art.subject.kind === 'action' || art.setting === 'space',
    );

    const size = { width, height: Math.round(width / ASPECT) };
    if (renderer.domElement.width !== width) renderer.setSize(size.width, size.height, false);
    // Every miniature on the page shares this.
    const lift = miniatureLift.value;
    miniatureLift.value = 0.06;
    renderer.render(scene.add(mesh), camera);
    miniatureLift.value = lift;
    scene.remove(mesh);
    await this.finished();
    model.geometry.dispose();
    if (renderer.getContext().isContextLost()) return null;

    const photograph = Object.assign(document.createElement('canvas'), size);
    photograph.getContext('2d', { willReadFrequently: true })?.drawImage(renderer.domElement, 0, 0);
    return photograph;
  }

  close(): void {
    this.material.dispose();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  /** Reading the picture any sooner would stall the page until it had been drawn. */
  private async finished(): Promise<void> {
    const gl = this.renderer.getContext() as WebGL2RenderingContext;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (!fence) return;
    gl.flush();
    while (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) await pause(4);
    gl.deleteSync(fence);
  }

  /** To match the backdrop. Returns the side that the sun is on. */
  private light(art: Art): number {
    const { sky, haze, light, sun } = moodOf(art);
    const side = Math.sign(sun[0] - PICTURE.width / 2);
    this.air.color.set(lighter(sky, 0.45));
    this.key.color.set(lighter(light, 0.4));
    this.key.position.set(side * 0.7, 0.8, 0.7);
    this.rim.color.set(mix(haze, light, 0.4));
    this.rim.position.set(side, 0.4, -0.7);
    this.kicker.color.set(lighter(art.tint, 0.15));
    this.kicker.position.set(-side, 0, -0.35);
    return side;
  }
}
